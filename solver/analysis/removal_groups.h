#pragma once

#include "solver/analysis/what_if.h"

namespace dunzou {

/// Does what `scanRemovals` does, on levels with keys, fire, portals or a gauge. `baseline` is the level's
/// own solution.
///
/// A piece that only hinders the hero is left to `RemovalSearch`. One that only helps him matters only if the
/// best route needs it. Fires are taken away in groups, and a group is halved only if that changes the
/// answer.
[[nodiscard]] std::vector<Removal> searchRemovals(const Terrain& terrain, const Solution& baseline,
                                                  BitGrid& pieces, const SearchOptions& options,
                                                  const Progress& progress);

} // namespace dunzou
