#pragma once

#include "solver/mechanics/terrain.h"

namespace dunzou {

inline constexpr std::int32_t noWayToGoal = -1;

/// The seconds from each cell to the nearest goal if only walls stood in the way, which no route can beat.
/// Requires a terrain without portals.
[[nodiscard]] Grid<std::int32_t> leastTimeToGoal(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
