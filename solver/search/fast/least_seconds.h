#pragma once

#include "solver/search/general_search.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// A longer time counts as this one, which keeps every sum of two within 32 bits.
inline constexpr std::int32_t longestEstimate = 500'000'000;

/// Every cell on which a route may end.
[[nodiscard]] Path goalCells(const Terrain& terrain, const std::stop_token& stop);

/// For each cell, the seconds to the nearest target if only walls and deadly towers stood in the way, every
/// move were as cheap as the cheapest, jumps were free, and whatever is used up were gone. A cell with no way
/// has `noWayToGoal`. O(cells * ways).
[[nodiscard]] Grid<std::int32_t> leastSecondsTo(const Path& targets, const Terrain& terrain,
                                                const std::stop_token& stop);

} // namespace dunzou
