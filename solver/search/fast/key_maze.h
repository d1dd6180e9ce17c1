#pragma once

#include "solver/search/search_options.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// Finds the quickest route on a level whose steps all take a second, and whose only mechanic is keys and
/// doors.
///
/// Keys are never lost, so one flood that goes on from the doors after each new key finds every cell that any
/// route can reach. That settles a level with no route in O(cells). Otherwise the search is A* over a table
/// of cells and sets of keys. Its heuristic is the distance to a goal within the flooded cells, as if their
/// doors stood open, which is consistent. If that takes long, it begins again with the tours of `TimeToGoal`.
/// Throws MemoryBoundReached.
[[nodiscard]] std::optional<Path> quickestWithKeys(const Terrain& terrain, const SearchOptions& options);

} // namespace dunzou
