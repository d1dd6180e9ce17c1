#pragma once

#include "solver/rules/transform.h"
#include "ui/document/area.h"

/// The edits that tools make. Whatever falls outside the map is left out.
namespace dunzou::ui {

/// A blocking piece is not put under the start or the goal, so that a sweeping stroke does not bury them.
void paintArea(Level& map, QRect area, Symbol cell);

/// The square that a brush of this size covers.
[[nodiscard]] QRect brushArea(Position centre, int size);

/// Consecutive cells share a side, so a wall drawn this way has no gaps, even to the eye.
void paintLine(Level& map, Position from, Position to, int brushSize, Symbol cell);
void paintOutline(Level& map, QRect area, int thickness, Symbol cell);

/// Repaints the like cells that are connected to `at`, within `bounds`.
void paintRegion(Level& map, Position at, QRect bounds, Symbol cell);

/// Requires an area within one floor. A guard comes along if all of its beat lies in the area.
[[nodiscard]] Level copyArea(const Level& map, QRect area);
/// Leaves floor, and removes a start, a goal or a whole beat in the area.
void clearArea(Level& map, QRect area);
/// Requires a stamp that is fitted to the map's legend, and room on the map for it and its guards. Its start
/// and goal, with their facings, replace the map's.
void stampAt(Level& map, Position corner, const Level& stamp);

/// Its cells become floor, its guards go, and the doors or gates that it worked need it no more. Requires
/// another piece.
void removePiece(Level& map, Symbol symbol);

/// Removes each guard whose piece is a tower no more.
void dismissIdleGuards(Level& map);
/// Removes each guard that stands on the cell at second 0, and tells whether there was one.
bool removeGuardOn(Level& map, Position at);
/// True if the piece stands on the map, or walks on it as a guard.
[[nodiscard]] bool holds(const Level& map, Symbol cell);

/// The nearest place to `corner` at which an area of `size` lies within the room, if it can.
[[nodiscard]] Position keptInside(Position corner, Size size, QRect room);

} // namespace dunzou::ui
