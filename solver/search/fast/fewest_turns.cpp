#include "solver/search/fast/fewest_turns.h"

#include "solver/rules/bits/bytes.h"
#include "solver/rules/filled.h"
#include "solver/search/fast/step_costs.h"

namespace dunzou {
namespace {

class LineSearch {
public:
    LineSearch(const Terrain& terrain, const std::stop_token& stop)
        : stop_(stop), lattice_(terrain.level().size()),
          notes_(zeroed<std::uint8_t>(lattice_.indexCount(), stop)),
          queue_(std::make_unique_for_overwrite<Queue>(terrain.level().size().area() + 3)) {
        for (int row = 0; row < lattice_.size().rows; ++row) {
            throwIfCancelled(stop);
            for (int column = 0; column < lattice_.size().columns; column += bytes::perWord)
                bytes::store(&notes_[lattice_.indexOf({row, column})],
                             bytes::masks[terrain.walkable().eightFrom({row, column})] &
                                 bytes::lowBits * unseen);
        }
    }

    /// Gives the number of turns.
    std::optional<std::int64_t> run(Position start, Position goal) {
        const Index last = lattice_.indexOf(goal);
        Index* end = queue_.get();
        // The start is queued for its row and for its column.
        notes_[lattice_.indexOf(start)] = isOpen;
        *end++ = lattice_.indexOf(start) << 1;
        *end++ = lattice_.indexOf(start) << 1 | 1;
        std::int64_t turns = 0;
        for (const Index *next = queue_.get(), *endOfRound = end; next != end; ++next) {
            throwIfCancelled(stop_);
            if (next == endOfRound) {
                endOfRound = end;
                ++turns;
            }
            const unsigned axis = *next & 1;
            const Index cell = *next >> 1;
            if ((notes_[cell] & isSwept << axis) != 0)
                continue;
            end = sweep(cell, axis + 2, sweep(cell, axis, end));
            if (notes_[last] != unseen)
                return turns;
        }
        return std::nullopt;
    }

    /// Requires that `run` has found a route. A cell's note has the way in which it was first swept, and that
    /// line began on the cell that it did not pass over.
    [[nodiscard]] Path path(Position start, Position goal) const {
        Path path{goal};
        while (path.back() != start) {
            throwIfCancelled(stop_);
            const unsigned way = wayInto(path.back());
            do
                path.push_back(path.back() - fourWays[way]);
            while (path.back() != start && (notes_[lattice_.indexOf(path.back())] & isSwept << way % 2) != 0);
        }
        std::ranges::reverse(path);
        return path;
    }

private:
    /// The two bits from `isSwept` on tell the axes along which a line has passed over the cell.
    static constexpr unsigned isOpen = 1, isNew = 2, unseen = isOpen | isNew, isSwept = 4, wayShift = 4;
    using Queue = Index[]; // NOLINT(modernize-avoid-c-arrays): a vector would clear it first.

    [[nodiscard]] unsigned wayInto(Position at) const { return notes_[lattice_.indexOf(at)] >> wayShift; }

    /// Queues each new cell for the other axis. Every cell is written down but only a new one counted, which
    /// takes no branch.
    Index* sweep(Index cell, unsigned way, Index* end) {
        const Index offset = lattice_.offsets()[way];
        std::uint8_t* const notes = notes_.data();
        const unsigned swept = isSwept << way % 2;
        for (cell += offset; notes[cell] != 0; cell += offset) {
            const unsigned note = notes[cell];
            const unsigned isFresh = note / isNew & 1;
            notes[cell] = static_cast<std::uint8_t>((note & ~isNew) | swept | isFresh * way << wayShift);
            *end = cell << 1 | (~way & 1);
            end += isFresh;
        }
        return end;
    }

    std::stop_token stop_;
    Lattice lattice_;
    std::vector<std::uint8_t> notes_; ///< 0 for a wall.
    std::unique_ptr<Queue> queue_;    ///< Each entry is a cell, followed by a bit for the axis to sweep.
};

} // namespace

bool countsOnlyTurns(const Terrain& terrain) {
    const Level& level = terrain.level();
    const auto& turns = level.rules.turns;
    return turns && turns->straight && !level.facing && !level.goalFacing &&
           level.rules.moves == std::vector<Move>{{.cost = 0}};
}

std::optional<Route> routeWithFewestTurns(const Terrain& terrain, const std::stop_token& stop) {
    const Position start = terrain.starts().front();
    const Position goal = terrain.goals().front();
    LineSearch search(terrain, stop);
    const std::optional<std::int64_t> turns = search.run(start, goal);
    return turns ? std::optional(
                       Route{{0, *turns * terrain.level().rules.turns->cost}, search.path(start, goal)})
                 : std::nullopt;
}

} // namespace dunzou
