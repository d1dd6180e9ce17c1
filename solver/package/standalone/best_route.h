#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/package/standalone/input_reader.h"
#include "solver/search/general_search.h"

namespace dunzou {

/// The best route within the cap, if there is one. It has only its score unless the problem prints routes.
inline Optional<Route> bestRoute(const Problem& problem, const Game& game) {
    Query query;
    query.order = game.level().rules.objective;
    query.maxDamage = game.level().rules.maxDamage;
    query.usesDominance = problem.usesDominance;
    query.costsLieOnCells = problem.costsLieOnCells;
    query.traversal.waitsLazily = problem.waitsLazily;
    query.traversal.keepsRoutes = problem.output.statesRoute();
    SearchOptions options;
    options.memoryBound = std::numeric_limits<std::size_t>::max();
    GeneralSearch search(game, query, options);
    search.addStarts();
    return search.nextRoute();
}

} // namespace dunzou
