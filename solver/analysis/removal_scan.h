#pragma once

#include "solver/analysis/what_if.h"

namespace dunzou {

/// Finds what taking away a piece does with no solve of its own, for as many of `pieces` as it can, and takes
/// those out of the set. Gives those that better the answer, or nothing if the scan does not suit the level.
///
/// One field from the start and one from the goal tell the best route through any cell, which settles a
/// monster at once. For a tower they give a bound, and where that leaves hope, a search of the cells that
/// gain by it. O(cells) for each set of kinds under once-per-kind, and those searches.
[[nodiscard]] std::optional<std::vector<Removal>> scanRemovals(const Terrain& terrain, Answer baseline,
                                                               BitGrid& pieces, const std::stop_token& stop,
                                                               const Progress& progress);

} // namespace dunzou
