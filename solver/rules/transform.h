#pragma once

#include "solver/rules/level.h"

namespace dunzou {

enum class Transform { FlipHorizontally, FlipVertically, RotateRight, RotateLeft, Transpose };

/// Everything else of the map, without copying its own cells first.
[[nodiscard]] Level withCells(const Level& map, Grid<Symbol> cells);

/// What is transformed: a level, or a part that goes back into one, whose pieces and moves must keep their
/// meaning.
enum class Extent { Whole, Part };

/// Each floor mirrored or turned, with start, goal and guards following their cells. Facings, arrows and
/// towers that look one way turn too, and so do a whole level's offsets. An arrow that the legend lacks is
/// added to it.
[[nodiscard]] Level transformed(const Level& map, Transform transform, Extent extent = Extent::Whole);

/// Each floor seen through a new frame of `size`, whose top left corner is at `origin` and may lie outside
/// the map. New cells are floor; a start, goal or guard outside the frame is dropped, and a beat that leaves
/// it keeps to its edge.
[[nodiscard]] Level reframed(const Level& map, Position origin, Size size);

/// A map of these floors of the old one, in this order. Any other number gives an empty floor. A start or
/// goal whose floor is left out is dropped.
[[nodiscard]] Level withFloors(const Level& map, const std::vector<int>& floors);

/// The start at the top left of the first floor, and the goal at the bottom right of the last.
void putEndsInCorners(Level& map);

} // namespace dunzou
