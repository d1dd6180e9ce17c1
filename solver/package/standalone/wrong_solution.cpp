// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/judge/wrong_search.h"
#include "solver/package/standalone/answer_all.h"

namespace dunzou {

/// Visits each cell once, whatever the hero carries.
Optional<Route> firstRoute(const Problem& problem, const Game& game) {
    PlainQueue queue(static_cast<QueueOrder>(problem.queueOrder));
    VisitedCells visited(game.level().size());
    BestFirst<PlainQueue, VisitedCells> search(game, queue, visited, Traversal(), StopToken());
    search.addStarts();
    const Label* arrival = search.nextAtGoal();
    if (arrival == nullptr || !game.level().rules.isInTime(arrival->score().seconds))
        return nothing;
    return search.route();
}

} // namespace dunzou

int main() {
    return dunzou::answerAll(dunzou::firstRoute);
}
