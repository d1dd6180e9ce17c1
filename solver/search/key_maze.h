#pragma once

#include "solver/mechanics/terrain.h"

namespace dunzou {

/// Whether keys and doors are the only mechanic, every step takes a second, and a table of each cell with
/// each set of keys fits in the memory bound.
[[nodiscard]] bool isKeyMaze(const Terrain& terrain, const SearchOptions& options);

/// The quickest route through such a level, whatever its time limit. O(cells) if there is none; otherwise A*
/// over a cell and a set of keys, led by the distance to a goal as if the doors stood open.
[[nodiscard]] std::optional<Path> quickestWithKeys(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
