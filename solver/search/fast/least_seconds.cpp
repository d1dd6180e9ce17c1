#include "solver/search/fast/least_seconds.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/deadly_towers.h"
#include "solver/search/fast/level_queue.h"

namespace dunzou {
namespace {

/// Dijkstra's algorithm, backwards. A cell falls due once it has been paid for too, so the first offer to it
/// is the best.
class BackwardSpread {
public:
    BackwardSpread(const Terrain& terrain, const std::stop_token& stop)
        : terrain_(terrain), size_(terrain.level().size()), stop_(stop),
          seconds_(size_, filled(size_.area(), noWayToGoal, stop)),
          portals_(terrain.symbolsWhere([](const Piece& piece) { return piece.portal != Portal::None; })) {
        if (const auto* deadly = terrain.find<DeadlyTowers>())
            deadly_ = &deadly->cover(stop);
        for (const Move& move : terrain.level().rules.moves)
            cheapestMove_ = std::min(cheapestMove_, move.run > 1 ? 0 : move.cost);
    }

    Grid<std::int32_t> from(const Path& targets) && {
        for (const Position at : targets) {
            throwIfCancelled(stop_);
            offer(at);
        }
        for (Path due; queue_.takeDue(due);) {
            for (const Position at : due) {
                throwIfCancelled(stop_);
                for (const Way& way : terrain_.ways()) {
                    if (const Position from = at - way.offset; way.staysOn(size_, at, from))
                        offer(from);
                }
            }
        }
        return std::move(seconds_);
    }

private:
    /// A cell that cannot be entered gets its seconds too, since the hero may start on it.
    void offer(Position at) {
        if (seconds_[at] != noWayToGoal)
            return;
        seconds_[at] = static_cast<std::int32_t>(std::min<std::int64_t>(queue_.level(), longestEstimate));
        const Piece& piece = terrain_.pieceAt(at);
        if (!piece.wall && (deadly_ == nullptr || !deadly_->contains(at))) {
            const int whole = piece.cost * cheapestMove_ + piece.fight;
            queue_.push(piece.once || piece.spends ? std::min(whole, cheapestMove_) : whole, at);
        }
        // Throws and jumps count as free.
        if (const Position below = size_.liftingTo(at);
            size_.floors > 1 && !piece.wall && terrain_.pieceAt(below).lift)
            offer(below);
        if (const Symbol symbol = terrain_.level().cells[at];
            piece.portal != Portal::None && std::erase(portals_, symbol) > 0)
            forEachCellWith(symbol, terrain_.level().cells, stop_, [this](Position other) { offer(other); });
    }

    const Terrain& terrain_;
    Size size_;
    std::stop_token stop_;
    Grid<std::int32_t> seconds_;
    std::string portals_; ///< Those that were not reached yet.
    const BitGrid* deadly_ = nullptr;
    int cheapestMove_ = maxStepSeconds;
    LevelQueue<Position> queue_;
};

} // namespace

Path goalCells(const Terrain& terrain, const std::stop_token& stop) {
    if (!terrain.level().borderIsGoal && !terrain.endsAnywhere())
        return terrain.goals();
    Path goals;
    terrain.walkable().forEach([&](Position at) {
        throwIfCancelled(stop);
        if (terrain.isGoal(at))
            goals.push_back(at);
    });
    return goals;
}

Grid<std::int32_t> leastSecondsTo(const Path& targets, const Terrain& terrain, const std::stop_token& stop) {
    return BackwardSpread(terrain, stop).from(targets);
}

} // namespace dunzou
