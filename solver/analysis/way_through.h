#pragma once

#include "solver/search/terrain.h"

#include <functional>

namespace dunzou {

/// Portals and lifts.
enum class Links { Ignored, Followed };

/// A way from one of the sources to a target that crosses the fewest walls, were there nothing but walls,
/// moves and links. It is empty if there is none. It never crosses a wall only to pass its corner. O(cells *
/// ways).
[[nodiscard]] Path wayThroughWalls(const Terrain& terrain, const BitGrid& sources,
                                   const std::function<bool(Position)>& isTarget, Links links,
                                   const std::stop_token& stop);

} // namespace dunzou
