#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// Finds the quickest route on a level whose steps all take a second, and whose only mechanic is fire.
///
/// The fire and the hero's breadth-first search spread in turn, the fire first, and whoever comes first takes
/// a cell. The fire need not spread through the hero's cells: whatever it would reach that way, he has
/// reached earlier. So the search ends as soon as he is out or caught, and no cell's time of burning is
/// needed. O(cells).
[[nodiscard]] std::optional<Path> raceFire(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
