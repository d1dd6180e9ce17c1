#pragma once

#include "solver/model/transform.h"
#include "ui/document/area.h"

/// The edits that tools make. Whatever falls outside the map is left out.
namespace dunzou::ui {

/// A blocking piece is not put under the start or the goal, so that a sweeping stroke does not bury them.
void paintArea(Map& map, QRect area, Cell cell);

/// The square that a brush of this size covers.
[[nodiscard]] QRect brushArea(Position centre, int size);

/// Consecutive cells share a side, so a wall drawn this way has no gaps, even to the eye.
void paintLine(Map& map, Position from, Position to, int brushSize, Cell cell);
void paintOutline(Map& map, QRect area, int thickness, Cell cell);

/// Repaints the like cells that are connected to `at`, within `bounds`.
void paintRegion(Map& map, Position at, QRect bounds, Cell cell);

[[nodiscard]] Map copyArea(const Map& map, QRect area);
/// Leaves floor, and removes a start or goal in the area.
void clearArea(Map& map, QRect area);
/// The stamp's start and goal replace the map's, and it brings along tower kinds that the map lacks.
void stampAt(Map& map, Position corner, const Map& stamp);

[[nodiscard]] bool holds(const Map& map, Cell cell);

/// The nearest place to `corner` at which an area of `size` lies within the map, if it can.
[[nodiscard]] Position keptInside(Position corner, Size size, Size map);

} // namespace dunzou::ui
