#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/filled.h"
#include "solver/rules/level.h"

#include <numeric>

#ifndef DUNZOU_STANDALONE
#include "solver/rules/bits/symbol_set.h"
#endif

namespace dunzou {

// Which cells the towers cover.

/// Calls `visit(row, left, right)` for each row of the cells within `range` of `centre`, on its floor.
template <class Visit>
void forEachRowInRange(Size size, Position centre, int range, Visit visit) {
    const int top = size.originOf(size.floorOf(centre)).row;
    const int bottom = top + size.rowsPerFloor() - 1;
    for (int row = std::max(centre.row - range, top); row <= std::min(centre.row + range, bottom); ++row) {
        const int reach = range - std::abs(row - centre.row);
        visit(row, std::max(centre.column - reach, 0), std::min(centre.column + reach, size.columns - 1));
    }
}

/// True if the line between two cells' centres is clear. The inside of a wall blocks it, and so does a corner
/// at which two walls touch; its end cells never do. O(distance).
inline bool hasSight(const Level& level, Position from, Position to) {
    const Position down{to.row > from.row ? 1 : -1, 0};
    const Position across{0, to.column > from.column ? 1 : -1};
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    for (Position at = from; at != to;) {
        // The line leaves the cell by the side that it meets first, or by the corner if it meets both at
        // once.
        const int rowEdge = (2 * std::abs(at.row - from.row) + 1) * columns;
        const int columnEdge = (2 * std::abs(at.column - from.column) + 1) * rows;
        if (rowEdge == columnEdge && level.pieceAt(at + down).wall && level.pieceAt(at + across).wall)
            return false;
        at = at + (rowEdge <= columnEdge ? down : Position()) + (columnEdge <= rowEdge ? across : Position());
        if (at != to && level.pieceAt(at).wall)
            return false;
    }
    return true;
}

/// The cells that such a tower would cover from `at`, in reading order.
inline Path cellsCovered(const Level& level, Position at, const Tower& tower) {
    Path cells;
    forEachRowInRange(level.size(), at, tower.range, [&](int row, int left, int right) {
        for (Position cell{row, left}; cell.column <= right; ++cell.column) {
            if (!tower.needsSight || hasSight(level, at, cell))
                cells.push_back(cell);
        }
    });
    return cells;
}

/// The towers of these kinds that cover `at`, in reading order. O(range^2), and O(range) more for each sight.
inline Path towersReaching(const Level& level, Position at, Mask kinds = ~Mask{0}) {
    const Legend& legend = level.legend;
    int longest = -1;
    for (const Symbol kind : legend.kinds())
        longest = std::max(longest, includes(kinds, legend.kindBit(kind)) ? legend[kind].tower->range : -1);
    Path towers;
    forEachRowInRange(level.size(), at, longest, [&](int row, int left, int right) {
        for (Position place{row, left}; place.column <= right; ++place.column) {
            const Symbol symbol = level.cells[place];
            if ((legend.kindBit(symbol) & kinds) != 0 && distance(place, at) <= legend[symbol].tower->range &&
                (!legend[symbol].tower->needsSight || hasSight(level, place, at)))
                towers.push_back(place);
        }
    });
    return towers;
}

#ifdef DUNZOU_STANDALONE
inline BitGrid cellsWith(Symbol symbol, const Grid<Symbol>& grid, const StopToken& stop) {
    BitGrid cells(grid.size());
    forEachCellWith(symbol, grid, stop, [&](Position at) { cells.insert(at); });
    return cells;
}
#endif

/// The cells that any tower of one kind covers. O(range * cells / 64), or range^3 for each tower that needs
/// sight.
inline BitGrid coverOfKind(const Level& level, int kind, const StopToken& stop) {
    const Tower& tower = level.legend.towerOf(kind);
    const Symbol symbol = level.legend.kinds()[kind];
    BitGrid covered = cellsWith(symbol, level.cells, stop);
    if (!tower.needsSight) {
        covered.dilate(tower.range, stop);
        return covered;
    }
    forEachCellWith(symbol, level.cells, stop, [&](Position at) {
        throwIfCancelled(stop);
        for (const Position seen : cellsCovered(level, at, tower))
            covered.insert(seen);
    });
    return covered;
}

/// For each cell, the summed damage of every tower of these kinds that covers it. O(cells + towers * range),
/// or range^3 for each tower that needs sight.
inline Grid<std::uint32_t> summedDamage(const Level& level, Mask kinds, const StopToken& stop) {
    // Each tower marks where its cover begins and ends in every row; a running sum fills it in.
    const Size size = level.size();
    Grid<std::uint32_t> damage(size, zeroed<std::uint32_t>(size.area(), stop));
    forEachBit(kinds, [&](int kind) {
        const Tower tower = level.legend.towerOf(kind);
        const auto mark = [&](int row, int left, int right) {
            damage[{row, left}] += tower.damage;
            if (right + 1 < size.columns)
                damage[{row, right + 1}] -= tower.damage;
        };
        forEachCellWith(level.legend.kinds()[kind], level.cells, stop, [&](Position at) {
            if (!tower.needsSight)
                return forEachRowInRange(size, at, tower.range, mark);
            throwIfCancelled(stop);
            for (const Position seen : cellsCovered(level, at, tower))
                mark(seen.row, seen.column, seen.column);
        });
    });
    for (int row = 0; row < size.rows; ++row) {
        throwIfCancelled(stop);
        std::uint32_t* const first = &damage[{row, 0}];
        std::partial_sum(first, first + size.columns, first);
    }
    return damage;
}

} // namespace dunzou
