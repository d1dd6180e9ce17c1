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

/// Requires an area within one floor.
[[nodiscard]] Level copyArea(const Level& map, QRect area);
/// Leaves floor, and removes a start or goal in the area.
void clearArea(Level& map, QRect area);
/// Requires a stamp that is fitted to the map's legend. Its start and goal, with their facings, replace the
/// map's.
void stampAt(Level& map, Position corner, const Level& stamp);

/// Its cells become floor, and the doors that it opened need no key any more. Requires another piece.
void removePiece(Level& map, Symbol symbol);

/// A door whose key is gone, or is a key no more, needs none.
[[nodiscard]] Legend::Pieces withoutOrphanDoors(Legend::Pieces pieces);

[[nodiscard]] bool holds(const Level& map, Symbol cell);

/// The nearest place to `corner` at which an area of `size` lies within the room, if it can.
[[nodiscard]] Position keptInside(Position corner, Size size, QRect room);

} // namespace dunzou::ui
