#include "solver/analysis/lecture/estimate.h"

#include <algorithm>

namespace dunzou {
namespace {

/// Lowers each cell to one more than any neighbour. With no walls in the way, a sweep down and one up will
/// do.
void spread(Grid<int>& steps, const std::stop_token& stop) {
    const Position last = steps.size().lastCell();
    for (const int way : {1, -1}) {
        for (const Position offset : steps.positions()) {
            const Position at = way > 0 ? offset : last - offset;
            if (offset.column == 0)
                throwIfCancelled(stop);
            for (const Position behind : {at - Position{way, 0}, at - Position{0, way}}) {
                if (steps.contains(behind))
                    steps[at] = std::min(steps[at], steps[behind] + 1);
            }
        }
    }
}

} // namespace

Grid<int> estimatesOf(const Terrain& terrain, const std::stop_token& stop) {
    constexpr int far = 4 * maxMapSide;
    Grid<int> steps(terrain.level().size(), far);
    int cheapest = 2 * maxStepSeconds;
    Path portals;
    for (const Position at : steps.positions()) {
        const Piece& piece = terrain.pieceAt(at);
        if (piece.wall)
            continue;
        cheapest = std::min(cheapest, piece.cost + piece.fight);
        steps[at] = terrain.isGoal(at) ? 0 : far;
        if (piece.portal != Portal::None)
            portals.push_back(at);
    }
    spread(steps, stop);
    if (!portals.empty()) {
        const int nearest = steps[std::ranges::min(portals, {}, [&](Position at) { return steps[at]; })];
        for (const Position at : portals)
            steps[at] = nearest;
        spread(steps, stop);
    }
    for (int& value : steps.values())
        value = value < far ? value * cheapest : 0;
    return steps;
}

} // namespace dunzou
