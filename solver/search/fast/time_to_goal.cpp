#include "solver/search/fast/time_to_goal.h"

#include "solver/rules/filled.h"
#include "solver/search/fast/level_queue.h"

#include <limits>

namespace dunzou {

Grid<std::int32_t> leastTimeToGoal(const Terrain& terrain, const std::stop_token& stop) {
    constexpr std::int64_t longest = std::numeric_limits<std::int32_t>::max();
    const Size size = terrain.level().size();
    Grid<std::int32_t> toGoal(size, filled(size.area(), noWayToGoal, stop));
    // A cell falls due once it has been paid for too, so the first offer to it is the best.
    LevelQueue<Position> queue;
    const auto offer = [&](Position at) {
        const Piece& piece = terrain.pieceAt(at);
        if (piece.wall || toGoal[at] != noWayToGoal)
            return;
        toGoal[at] = static_cast<std::int32_t>(std::min(queue.level(), longest));
        queue.push(piece.cost + piece.fight, at);
    };
    for (const Position at : toGoal.positions()) {
        throwIfCancelled(stop);
        if (terrain.isGoal(at))
            offer(at);
    }
    for (std::vector<Position> due; queue.takeDue(due);) {
        for (const Position at : due) {
            throwIfCancelled(stop);
            for (const Position move : fourWays) {
                if (size.contains(at + move))
                    offer(at + move);
            }
        }
    }
    return toGoal;
}

} // namespace dunzou
