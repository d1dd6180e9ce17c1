#pragma once

#include "solver/search/search_options.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// True if the level has doors, and a table of each cell with each set of keys fits in the memory bound.
[[nodiscard]] bool fitsKeyMaze(const Terrain& terrain, const SearchOptions& options);

/// Finds the quickest route on a level whose steps all take a second, and whose only mechanic is keys and
/// doors.
///
/// Keys are never lost, so one flood that goes on from the doors after each new key finds every cell that any
/// route can reach. That settles a level with no route in O(cells). Otherwise the search is A* over a table
/// of cells and sets of keys. Its heuristic is the distance to a goal within the flooded cells, as if their
/// doors stood open, which is consistent.
[[nodiscard]] std::optional<Path> quickestWithKeys(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
