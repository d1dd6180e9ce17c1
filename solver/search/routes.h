#pragma once

#include "solver/search/general_search.h"
#include "solver/search/solve.h"
#include "solver/search/terrain.h"

namespace dunzou {

// Chooses the search. The functions of solve.h are these, on a terrain of their own.

[[nodiscard]] Solution solve(const Terrain& terrain, const SearchOptions& options = {});

[[nodiscard]] Front findFront(const Terrain& terrain, const SearchOptions& options = {},
                              const OnRoute& onRoute = {});

/// As `solve`, but the route may have only its score.
[[nodiscard]] Solution solveForScore(const Terrain& terrain, const SearchOptions& options = {});

/// As `solve`, for a caller that needs only the status and the damage. Under once-per-kind that takes no
/// route, and is much quicker.
[[nodiscard]] Solution solveForDamage(const Terrain& terrain, const SearchOptions& options = {});

/// The status of a level whose best route does this much damage.
[[nodiscard]] inline Status statusFor(std::int64_t damage, const Rules& rules) {
    return rules.isWithinCap(damage) ? Status::Solved : Status::OverBudget;
}

/// A query for the general search, with the shortcuts that the terrain allows.
[[nodiscard]] Query queryOn(const Terrain& terrain, Objective order,
                            std::optional<std::int64_t> maxDamage = {});

} // namespace dunzou
