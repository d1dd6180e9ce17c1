#include "solver/search/fast/key_maze.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/search/fast/step_costs.h"
#include "solver/search/fast/time_to_goal.h"

namespace dunzou {
namespace {

using KeySet = std::uint16_t;

class KeyMaze {
public:
    KeyMaze(const Terrain& terrain, const SearchOptions& options)
        : terrain_(terrain), useful_(terrain.find<Keys>()->useful()), stop_(options.stop),
          memoryBound_(options.memoryBound), lattice_(terrain.level().size()),
          cells_(zeroed<Cell>(lattice_.indexCount(), stop_)),
          isOpen_(zeroed<std::uint8_t>(cells_.size(), stop_)),
          queue_(zeroed<Index>(cells_.size() + 1, stop_)) {
        const Level& level = terrain.level();
        std::array<Cell, 128> bySymbol{};
        for (const auto& [symbol, piece] : level.legend.pieces()) {
            const Mask door = piece.door ? level.legend.keyBit(*piece.door) : 0;
            bySymbol[symbol] = {piece.wall || door != 0 ? closed : open,
                                static_cast<KeySet>(level.legend.keyBit(symbol) & useful_),
                                static_cast<KeySet>(piece.wall ? 0 : door)};
        }
        for (int row = 0; row < level.cells.rows(); ++row) {
            throwIfCancelled(stop_);
            std::ranges::transform(level.cells.row(row), &cells_[lattice_.indexOf({row, 0})],
                                   [&](Symbol symbol) { return bySymbol[symbol]; });
        }
        openCellsWith(open);
        markReachable();
        openCellsWith(reachable);
        for (const Position goal : terrain_.goals())
            seed(lattice_.indexOf(goal));
        std::ignore = spread(atGoal, 1);
    }

    std::optional<Path> search() {
        const auto byDistance = [this](Index cell, KeySet /*keys*/) {
            return std::int64_t{cells_[cell].toGoal};
        };
        begin(byDistance);
        // The tours cost about as much as this many states.
        if (!run(byDistance, 8 * std::ssize(cells_) + 20'000)) {
            const TimeToGoal tours(terrain_, {stop_, memoryBound_}, true);
            const auto byTour = [&](Index cell, KeySet keys) {
                return tours.from(lattice_.positionOf(cell), keys);
            };
            if (tours.keys() != 0) {
                begin(byTour);
                run(byTour, unlimited);
            } else {
                run(byDistance, unlimited);
            }
        }
        return winner_ ? std::optional(pathTo(*winner_)) : std::nullopt;
    }

private:
    /// Values of `Cell::toGoal`. Each step from a goal adds one to the last.
    static constexpr std::uint32_t closed = 0, open = 1, reachable = 2, atGoal = 3;
    /// Flags of an arrival, above the two bits of its move.
    static constexpr std::uint8_t isEntered = 4, isStart = 8, tookKey = 16;

    struct Cell {
        std::uint32_t toGoal;
        KeySet key;
        KeySet door;
    };
    /// A start's estimate, and its cell.
    using Start = std::pair<std::int64_t, Index>;
    struct Node {
        Index cell;
        KeySet keys;
        std::uint8_t arrival;
    };

    void openCellsWith(std::uint32_t value) {
        std::ranges::transform(cells_, isOpen_.begin(), [=](Cell cell) { return cell.toGoal == value; });
    }

    void seed(Index index) {
        queue_[seeds_] = index;
        seeds_ += std::exchange(isOpen_[index], 0);
    }

    /// Breadth first from the seeds over the open cells. They get the `value`, which rises by `step` with
    /// each move. Gives the keys on the way. Every neighbour is written down but only a new one counted, so
    /// nothing branches.
    [[nodiscard]] KeySet spread(std::uint32_t value, std::uint32_t step) {
        const auto offsets = lattice_.offsets();
        Cell* const cells = cells_.data();
        std::uint8_t* const isOpen = isOpen_.data();
        KeySet found = 0;
        Index* end = &queue_[std::exchange(seeds_, 0)];
        for (const Index *from = queue_.data(), *nextWave = end; from != end; ++from) {
            throwIfCancelled(stop_);
            value += from == nextWave ? step : 0;
            nextWave = from == nextWave ? end : nextWave;
            const Index index = *from;
            cells[index].toGoal = value;
            found |= cells[index].key;
            for (const Index offset : offsets)
                end += std::exchange(isOpen[*end = index + offset], 0);
        }
        return found;
    }

    /// Keys are never lost, so one flood that goes on from the doors after each new key finds all there is.
    /// A start's own key counts at once, which can only mark too much.
    void markReachable() {
        for (const Position start : terrain_.starts()) {
            isOpen_[lattice_.indexOf(start)] = 1;
            seed(lattice_.indexOf(start));
        }
        KeySet held = 0;
        while (const auto fresh = static_cast<KeySet>(spread(reachable, 0) & ~held)) {
            held |= fresh;
            for (Index door = 0; door < cells_.size(); ++door) {
                if ((cells_[door].door & fresh) == 0 || cells_[door].toGoal != closed)
                    continue;
                isOpen_[door] = 1;
                if (std::ranges::any_of(lattice_.offsets(), [&](Index offset) {
                        return cells_[door + offset].toGoal == reachable;
                    }))
                    seed(door);
            }
        }
    }

    template <class Estimate>
    void begin(Estimate estimate) {
        layerOf_.assign(std::size_t{1} << std::bit_width(useful_), nullptr);
        layers_.clear();
        byRise_ = {};
        starts_.clear();
        for (const Position start : terrain_.starts()) {
            if (const Index cell = lattice_.indexOf(start);
                cells_[cell].toGoal >= atGoal && estimate(cell, 0) != noWayToGoal)
                starts_.emplace_back(estimate(cell, 0), cell);
        }
        std::ranges::stable_sort(starts_, std::greater(), &Start::first);
        total_ = starts_.empty() ? 0 : starts_.back().first;
    }

    /// Goes on for at most this many states. True if the search is then over.
    ///
    /// A step raises the estimate of the whole route by 0, 1 or 2. Taking the newest state first follows one
    /// route as far as it goes.
    template <class Estimate>
    bool run(Estimate estimate, std::int64_t mostStates) {
        for (; !starts_.empty() || !areAllDone();
             ++total_, std::ranges::rotate(byRise_, byRise_.begin() + 1)) {
            for (; !starts_.empty() && starts_.back().first == total_; starts_.pop_back())
                byRise_[0].push_back({starts_.back().second, 0, isEntered | isStart});
            while (!byRise_[0].empty()) {
                if (--mostStates < 0)
                    return false;
                const Node state = byRise_[0].back();
                byRise_[0].pop_back();
                if (cells_[state.cell].toGoal == atGoal) {
                    winner_ = state;
                    return true;
                }
                expand(state, estimate);
            }
            requireRoomFor(layers_.size());
        }
        return true;
    }

    /// A few layers are tables that grow only with the map.
    void requireRoomFor(std::size_t layers) const {
        if (layers * cells_.size() +
                sizeof(Node) * (byRise_[0].capacity() + byRise_[1].capacity() + byRise_[2].capacity()) >
            memoryBound_ + 8 * cells_.size())
            throw MemoryBoundReached();
    }

    template <class Estimate>
    void expand(Node state, Estimate estimate) {
        if (layerOf_[state.keys] == nullptr) {
            requireRoomFor(layers_.size() + 1);
            layerOf_[state.keys] = layers_.emplace_back(zeroed<std::uint8_t>(cells_.size(), stop_)).data();
        }
        std::uint8_t* const arrivals = layerOf_[state.keys];
        if (arrivals[state.cell] != 0)
            return;
        throwIfCancelled(stop_);
        arrivals[state.cell] = state.arrival;
        const std::int64_t before = estimate(state.cell, state.keys);
        for (unsigned move = 0; move < fourWays.size(); ++move) {
            const Index next = state.cell + lattice_.offsets()[move];
            const Cell cell = cells_[next];
            const auto keys = static_cast<KeySet>(state.keys | cell.key);
            if (cell.toGoal < atGoal || (cell.door & ~state.keys) != 0 ||
                (keys == state.keys && arrivals[next] != 0))
                continue;
            const auto arrival =
                static_cast<std::uint8_t>(move | isEntered | (keys != state.keys ? tookKey : 0));
            byRise_[estimate(next, keys) + 1 - before].push_back({next, keys, arrival});
        }
    }

    [[nodiscard]] bool areAllDone() const {
        return std::ranges::all_of(byRise_, [](const std::vector<Node>& states) { return states.empty(); });
    }

    [[nodiscard]] Path pathTo(Node state) const {
        Path path{lattice_.positionOf(state.cell)};
        while ((state.arrival & isStart) == 0) {
            state.keys ^= (state.arrival & tookKey) != 0 ? cells_[state.cell].key : KeySet{0};
            state.cell -= lattice_.offsets()[state.arrival % fourWays.size()];
            state.arrival = layerOf_[state.keys][state.cell];
            path.push_back(lattice_.positionOf(state.cell));
        }
        std::ranges::reverse(path);
        return path;
    }

    const Terrain& terrain_;
    Mask useful_;
    std::stop_token stop_;
    std::size_t memoryBound_;
    Lattice lattice_;
    std::vector<Cell> cells_;
    std::vector<std::uint8_t> isOpen_; ///< To the flood that is under way.
    std::vector<Index> queue_;
    std::size_t seeds_ = 0;
    std::vector<std::vector<std::uint8_t>> layers_; ///< Each has the arrivals with one set of keys.
    std::vector<std::uint8_t*> layerOf_;            ///< By the keys held; null until someone holds them.
    std::array<std::vector<Node>, 3> byRise_;
    std::vector<Start> starts_; ///< Those that are still to join, the last first.
    std::int64_t total_ = 0;    ///< The estimate of the routes in `byRise_[0]`.
    std::optional<Node> winner_;
};

} // namespace

std::optional<Path> quickestWithKeys(const Terrain& terrain, const SearchOptions& options) {
    return KeyMaze(terrain, options).search();
}

} // namespace dunzou
