#include "solver/analysis/checks/inspect.h"

#include "solver/analysis/checks/piece_uses.h"
#include "solver/analysis/checks/soft_locks.h"
#include "solver/search/routes.h"

namespace dunzou {

Inspection inspect(const Level& level, const SearchOptions& options) {
    if (Terrain(level, options.stop).fault())
        return {};
    const auto checked = std::make_shared<const CheckedLevel>(level, options.stop);
    std::shared_ptr<const PlayGraph> graph;
    try {
        graph = std::make_shared<const PlayGraph>(checked, options);
    } catch (const MemoryBoundReached&) {
        // The solver drops dominated states, so it may still tell whether there is a route.
        const Solution solution = solve(checked->terrain, options);
        const bool isWinnable = !solution.route.path.empty();
        return {.winnable = isWinnable, .complete = !isWinnable && solution.status != Status::Incomplete};
    }
    if (graph->winningPath().empty())
        return {};
    SoftLocks softLocks = findSoftLocks(graph, options);
    PieceUses uses = findPieceUses(level, *graph, options);
    return {true, softLocks.areQuickest && uses.areAll, std::move(softLocks.found), std::move(uses.known)};
}

} // namespace dunzou
