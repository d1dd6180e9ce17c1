#pragma once

#include "solver/search/general_search.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// The seconds from each cell to the nearest goal if only walls stood in the way. These are exact distances
/// in a graph that holds every step of the real game at its real time, so the heuristic is consistent.
[[nodiscard]] Grid<std::int32_t> leastTimeToGoal(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
