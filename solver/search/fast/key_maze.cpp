#include "solver/search/fast/key_maze.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/search/fast/step_costs.h"

namespace dunzou {
namespace {

using KeySet = std::uint16_t;

class KeyMaze {
public:
    KeyMaze(const Terrain& terrain, const std::stop_token& stop)
        : terrain_(terrain), useful_(terrain.find<Keys>()->useful()), stop_(stop),
          lattice_(terrain.level().size()), cells_(zeroed<Cell>(lattice_.indexCount(), stop)),
          queue_(zeroed<Index>(cells_.size() + 1, stop)) {
        const Level& level = terrain.level();
        std::array<Cell, 128> bySymbol{};
        for (const auto& [symbol, piece] : level.legend.pieces()) {
            const Mask door = piece.door ? level.legend.keyBit(*piece.door) : 0;
            bySymbol[symbol] = {piece.wall || door != 0 ? closed : open,
                                static_cast<KeySet>(level.legend.keyBit(symbol) & useful_),
                                static_cast<KeySet>(piece.wall ? 0 : door)};
        }
        for (int row = 0; row < level.cells.rows(); ++row) {
            throwIfCancelled(stop);
            std::ranges::transform(level.cells.row(row), &cells_[lattice_.indexOf({row, 0})],
                                   [&](Symbol symbol) { return bySymbol[symbol]; });
        }
        markReachable();
        for (const Position goal : terrain_.goals())
            seed(lattice_.indexOf(goal), reachable, atGoal);
        std::ignore = spread(reachable, 1);
    }

    std::optional<Path> search() {
        std::vector<Index> starts;
        for (const Position start : terrain_.starts()) {
            if (cells_[lattice_.indexOf(start)].toGoal >= atGoal)
                starts.push_back(lattice_.indexOf(start));
        }
        if (starts.empty())
            return std::nullopt;
        const auto toGoal = [this](Index cell) { return cells_[cell].toGoal; };
        std::ranges::stable_sort(starts, std::greater(), toGoal);
        arrivals_.resize(std::size_t{1} << std::bit_width(useful_));
        // A step raises the estimate of the whole route by 0, 1 or 2. Taking the newest state first follows
        // one route as far as it goes.
        for (std::uint32_t estimate = toGoal(starts.back()); !starts.empty() || !areAllDone(); ++estimate) {
            for (; !starts.empty() && toGoal(starts.back()) == estimate; starts.pop_back())
                byRise_[0].push_back({starts.back(), 0, isEntered | isStart});
            while (!byRise_[0].empty()) {
                const Node state = byRise_[0].back();
                byRise_[0].pop_back();
                if (toGoal(state.cell) == atGoal)
                    return pathTo(state);
                expand(state);
            }
            std::ranges::rotate(byRise_, byRise_.begin() + 1);
        }
        return std::nullopt;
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
    struct Node {
        Index cell;
        KeySet keys;
        std::uint8_t arrival;
    };

    void seed(Index index, std::uint32_t from, std::uint32_t to) {
        if (cells_[index].toGoal == from) {
            cells_[index].toGoal = to;
            queue_[seeds_++] = index;
        }
    }

    /// Breadth first from the seeds over the cells that hold `value`, which rises by `step` with each move.
    /// Gives the keys on the way. Every neighbour is written down but only a new one counted, so nothing
    /// branches.
    [[nodiscard]] KeySet spread(std::uint32_t value, std::uint32_t step) {
        const auto offsets = lattice_.offsets();
        KeySet found = 0;
        Index* end = &queue_[std::exchange(seeds_, 0)];
        for (const Index* from = queue_.data(); from != end; ++from) {
            throwIfCancelled(stop_);
            const Index index = *from;
            const std::uint32_t rise = cells_[index].toGoal + step - value;
            found |= cells_[index].key;
            for (const Index offset : offsets) {
                std::uint32_t& toGoal = cells_[*end = index + offset].toGoal;
                const std::uint32_t isNew = toGoal == value ? 1 : 0;
                toGoal += isNew * rise;
                end += isNew;
            }
        }
        return found;
    }

    /// Keys are never lost, so one flood that goes on from the doors after each new key finds all there is.
    /// A start's own key counts at once, which can only mark too much.
    void markReachable() {
        for (const Position start : terrain_.starts()) {
            seed(lattice_.indexOf(start), open, reachable);
            seed(lattice_.indexOf(start), closed, reachable);
        }
        KeySet held = 0;
        while (const auto fresh = static_cast<KeySet>(spread(open, 0) & ~held)) {
            held |= fresh;
            for (Index door = 0; door < cells_.size(); ++door) {
                if ((cells_[door].door & fresh) == 0 || cells_[door].toGoal != closed)
                    continue;
                cells_[door].toGoal = open;
                if (std::ranges::any_of(lattice_.offsets(), [&](Index offset) {
                        return cells_[door + offset].toGoal == reachable;
                    }))
                    seed(door, open, reachable);
            }
        }
    }

    void expand(Node state) {
        std::vector<std::uint8_t>& arrivals = arrivals_[state.keys];
        if (arrivals.empty())
            arrivals = zeroed<std::uint8_t>(cells_.size(), stop_);
        if (arrivals[state.cell] != 0)
            return;
        throwIfCancelled(stop_);
        arrivals[state.cell] = state.arrival;
        for (unsigned move = 0; move < fourWays.size(); ++move) {
            const Index next = state.cell + lattice_.offsets()[move];
            const Cell cell = cells_[next];
            const auto keys = static_cast<KeySet>(state.keys | cell.key);
            if (cell.toGoal < atGoal || (cell.door & ~state.keys) != 0 ||
                (keys == state.keys && arrivals[next] != 0))
                continue;
            const auto arrival =
                static_cast<std::uint8_t>(move | isEntered | (keys != state.keys ? tookKey : 0));
            byRise_[cell.toGoal + 1 - cells_[state.cell].toGoal].push_back({next, keys, arrival});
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
            state.arrival = arrivals_[state.keys][state.cell];
            path.push_back(lattice_.positionOf(state.cell));
        }
        std::ranges::reverse(path);
        return path;
    }

    const Terrain& terrain_;
    Mask useful_;
    std::stop_token stop_;
    Lattice lattice_;
    std::vector<Cell> cells_;
    std::vector<Index> queue_;
    std::size_t seeds_ = 0;
    std::vector<std::vector<std::uint8_t>> arrivals_; ///< By the keys held; empty until someone holds them.
    std::array<std::vector<Node>, 3> byRise_;
};

} // namespace

bool fitsKeyMaze(const Terrain& terrain, const SearchOptions& options) {
    constexpr std::size_t mostBytesPerState = 32;
    return terrain.has(Feature::Doors) && terrain.level().size().area()
                                                  << std::bit_width(terrain.find<Keys>()->useful()) <=
                                              options.memoryBound / mostBytesPerState;
}

std::optional<Path> quickestWithKeys(const Terrain& terrain, const std::stop_token& stop) {
    return KeyMaze(terrain, stop).search();
}

} // namespace dunzou
