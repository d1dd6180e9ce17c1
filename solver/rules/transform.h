#pragma once

#include "solver/rules/level.h"

namespace dunzou {

enum class Transform { FlipHorizontally, FlipVertically, RotateRight, RotateLeft, Transpose };

/// Everything else of the map, without copying its own cells first.
[[nodiscard]] Level withCells(const Level& map, Grid<Symbol> cells);

/// The map mirrored or turned, with start and goal following their cells.
[[nodiscard]] Level transformed(const Level& map, Transform transform);

/// The map seen through a new frame whose top left corner is at `origin`, which may lie outside the map.
/// New cells are floor; a start or goal outside the frame is dropped.
[[nodiscard]] Level reframed(const Level& map, Position origin, Size size);

/// The start at the top left and the goal at the bottom right.
void putEndsInCorners(Level& map);

} // namespace dunzou
