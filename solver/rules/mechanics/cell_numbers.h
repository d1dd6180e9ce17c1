#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/level.h"

#include <algorithm>

namespace dunzou {

/// Numbers the cells that hold some symbols, in reading order.
class CellNumbers {
public:
    CellNumbers(const std::string& symbols, const Level& level) : cells_(cellsWithAny(symbols, level, {})) {}

    const Path& cells() const { return cells_; }

    /// The number of the first of the cells that is not before this one. O(log cells).
    int numberOf(Position at) const {
        const auto isBefore = [](Position a, Position b) {
            return a.row != b.row ? a.row < b.row : a.column < b.column;
        };
        // NOLINTNEXTLINE(modernize-use-ranges)
        return static_cast<int>(std::lower_bound(cells_.begin(), cells_.end(), at, isBefore) -
                                cells_.begin());
    }

private:
    Path cells_;
};

} // namespace dunzou
