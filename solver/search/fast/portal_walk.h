#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// Finds the quickest route on a level of short steps and optional portals, by Dijkstra's algorithm with a
/// ring of buckets.
///
/// A jump costs what a step onto the same cell does, so the first offer to a cell is its best. The first
/// portal of a symbol that is settled therefore claims all the others, and the search is O(cells).
[[nodiscard]] std::optional<Route> quickestWithPortals(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
