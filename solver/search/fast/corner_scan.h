#pragma once

#include "solver/rules/bits/bit_grid.h"

namespace dunzou {

/// The *corners* of a map, and which of them a cell reaches directly.
///
/// A corner is an open cell that touches a wall diagonally, with both cells between them open. A cell reaches
/// a corner *directly* if the whole parallelogram of shortest walks between them, by straight and diagonal
/// steps, is free of walls and of other corners.
class CornerScan {
public:
    /// Refers to the open cells.
    explicit CornerScan(const BitGrid& open);

    [[nodiscard]] const BitGrid& corners() const { return corners_; }

    /// True if the step leads onto an open cell and cuts no corner. The cell may be just off the map.
    [[nodiscard]] bool allows(Position from, Position step) const {
        return isOpen(from + step) && isOpen({from.row + step.row, from.column}) &&
               isOpen({from.row, from.column + step.column});
    }

    /// Adds the corners that the cell reaches directly. With `isDownwardsOnly` it leaves out those that come
    /// earlier in reading order.
    void addReached(Position from, bool isDownwardsOnly, std::vector<Position>& found) const;

private:
    [[nodiscard]] bool isOpen(Position at) const { return at.column >= 0 && open_.contains(at); }
    [[nodiscard]] bool isCorner(Position at) const { return at.column >= 0 && corners_.contains(at); }
    /// The number of cells in that orthogonal direction before a wall, a corner or the map's edge.
    [[nodiscard]] int clearance(Position from, Position way) const;
    void addReachedAlong(Position from, Position diagonal, std::vector<Position>& found) const;

    const BitGrid& open_;
    BitGrid corners_;
    BitGrid plain_; ///< The open cells that are no corners.
    BitGrid plainTransposed_;
};

} // namespace dunzou
