#pragma once

#include "solver/model/map.h"

namespace dunzou {

enum class Transform { FlipHorizontally, FlipVertically, RotateRight, RotateLeft, Transpose };

/// The map mirrored or turned, with start and goal following their cells.
[[nodiscard]] Map transformed(const Map& map, Transform transform);

/// The map seen through a new frame whose top left corner is at `origin`, which may lie outside the map.
/// New cells are floor; a start or goal outside the frame is dropped.
[[nodiscard]] Map reframed(const Map& map, Position origin, Size size);

/// The start at the top left and the goal at the bottom right, as in HDU 1026.
void putEndsInCorners(Map& map);

} // namespace dunzou
