#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// True if the hero's four steps are free, only turns cost, and he may face any way at both ends.
[[nodiscard]] bool countsOnlyTurns(const Terrain& terrain);

/// Finds the route with the fewest turns, by breadth-first search over straight lines.
///
/// Steps are free, so a hero who moves along a row can reach all of it between the walls, and never needs to
/// turn round. Each cell is therefore swept once along its row and once along its column, which is O(cells).
/// The score leaves out what the rules add.
[[nodiscard]] std::optional<Route> routeWithFewestTurns(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
