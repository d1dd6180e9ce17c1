#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/model/legend_tables.h"

/// Which cells a tower covers.
namespace dunzou {

/// Calls `visit(row, left, right)` for each row of the cells within `range` of `centre`.
template <class Visit>
void forEachRowInRange(Size size, Position centre, int range, Visit visit) {
    for (int row = std::max(centre.row - range, 0); row <= std::min(centre.row + range, size.rows - 1);
         ++row) {
        const int reach = range - std::abs(row - centre.row);
        visit(row, std::max(centre.column - reach, 0), std::min(centre.column + reach, size.columns - 1));
    }
}

/// Whether the line between two cells' centres is clear. The inside of a wall blocks it, and so does a corner
/// at which two walls touch; its end cells never do. O(distance).
[[nodiscard]] bool hasSight(const Level& level, Position from, Position to);

/// The cells that such a tower would cover from `at`, in reading order.
[[nodiscard]] std::vector<Position> cellsCovered(const Level& level, Position at, const Tower& tower);

/// The towers of these kinds that cover `at`, in reading order. O(range²), and O(range) more for each sight.
[[nodiscard]] std::vector<Position> towersReaching(const Level& level, Position at, Mask kinds = ~Mask{0});

} // namespace dunzou
