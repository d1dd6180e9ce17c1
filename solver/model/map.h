#pragma once

#include "solver/model/grid.h"
#include "solver/model/rules.h"

#include <string_view>

namespace dunzou {

inline constexpr int maxMapSide = 4096;

/// One puzzle, finished or not. Start and goal are positions, so either may share a cell with a piece.
struct Map {
    std::string name;
    Grid<Cell> cells;
    std::optional<Position> start;
    std::optional<Position> goal;
    Rules rules;

    /// All floor, with no start or goal.
    [[nodiscard]] static Map blank(Size size);

    /// From rows of cell symbols, where `$` and `!` put the start and the goal on floor.
    /// Throws std::invalid_argument on uneven rows or an unknown symbol.
    [[nodiscard]] static Map fromRows(const std::vector<std::string_view>& rows);

    [[nodiscard]] Size size() const { return cells.size(); }
    [[nodiscard]] bool isWalkable(Position at) const {
        return cells.contains(at) && !rules.blocks(cells[at]);
    }

    friend bool operator==(const Map&, const Map&) = default;
};

} // namespace dunzou
