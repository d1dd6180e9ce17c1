#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/filled.h"
#include "solver/rules/mechanics/sight.h"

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

/// As `forEachRowInRange`, for what a tower with this facing would reach if no wall stood in its way.
template <class Visit>
void forEachRowInArc(Size size, Position centre, const Tower& tower, int facing, Visit visit) {
    const Position way = facing == allRound ? Position() : fourWays[facing];
    forEachRowInRange(size, centre, tower.range, [&](int row, int left, int right) {
        const int down = row - centre.row;
        if (down * way.row < 0 || (tower.isLine() && way.row == 0 && down != 0))
            return;
        const int aside = tower.isLine() ? 0 : std::abs(down);
        if (facing != allRound) {
            left = way.column < 0 ? left : std::max(left, centre.column + (way.column > 0 ? aside : -aside));
            right =
                way.column > 0 ? right : std::min(right, centre.column + (way.column < 0 ? -aside : aside));
        }
        if (left <= right)
            visit(row, left, right);
    });
}

/// True if a cell at this offset from a tower lies in its arc.
inline bool isInArc(Position offset, const Tower& tower, int facing) {
    if (facing == allRound)
        return true;
    const int ahead = offset.row * fourWays[facing].row + offset.column * fourWays[facing].column;
    return distance({}, offset) <= (tower.isLine() ? ahead : 2 * ahead);
}

/// True if such a tower on `from` reaches the cell. O(1), or O(distance) if it needs sight.
inline bool reaches(const Level& level, Position from, const Tower& tower, int facing, Position cell) {
    return distance(from, cell) <= tower.range && level.size().containsBeside(from, cell) &&
           isInArc(cell - from, tower, facing) && (!tower.needsSight || hasSight(level, from, cell));
}

/// Calls `visit(Position)` for each cell that a line reaches, from the tower outwards, until it gives false.
template <class Visit>
void followLine(const Level& level, Position from, const Tower& tower, int facing, Visit visit) {
    for (Position at = from; level.size().containsBeside(from, at) && distance(from, at) <= tower.range;
         at = at + fourWays[facing]) {
        if (!visit(at) || (at != from && tower.needsSight && level.pieceAt(at).wall))
            return;
    }
}

/// Calls `visit(Position)` once for each cell that such a tower would cover from `at`. O(range^2).
template <class Visit>
void forEachCovered(const Level& level, const ShadowCaster& shadows, Position at, const Tower& tower,
                    int facing, Visit visit) {
    if (tower.isLine()) {
        followLine(level, at, tower, facing, [&](Position cell) {
            visit(cell);
            return true;
        });
    } else if (tower.needsSight && facing == allRound) {
        shadows.forEachSeen(at, tower.range, visit);
    } else if (tower.needsSight) {
        shadows.forEachSeen(at, tower.range, [&](Position cell) {
            if (isInArc(cell - at, tower, facing))
                visit(cell);
        });
    } else {
        forEachRowInArc(level.size(), at, tower, facing, [&](int row, int left, int right) {
            for (Position cell{row, left}; cell.column <= right; ++cell.column)
                visit(cell);
        });
    }
}

/// The same cells, row by row or along a line.
inline Path cellsCovered(const Level& level, Position at, const Tower& tower, int facing) {
    Path cells;
    forEachCovered(level, ShadowCaster(level), at, tower, facing,
                   [&](Position cell) { cells.push_back(cell); });
    if (tower.needsSight && !tower.isLine())
        // NOLINTNEXTLINE(modernize-use-ranges)
        std::sort(cells.begin(), cells.end(), [&](Position a, Position b) {
            return level.size().numberOf(a) < level.size().numberOf(b);
        });
    return cells;
}

inline Path cellsCovered(const Level& level, Position at, const Tower& tower) {
    return cellsCovered(level, at, tower, facingOf(tower));
}

/// Calls `visit(Position)` for each tower of these kinds that covers `at` when it is active, in reading
/// order. O(range^2), or O(range) for lines, and O(range) more for each sight.
template <class Visit>
void forEachTowerReaching(const Level& level, Position at, Mask kinds, Visit visit) {
    const Legend& legend = level.legend;
    int longest = -1;
    int widest = -1;
    forEachBit(kinds & legend.allKinds(), [&](int kind) {
        const Tower& tower = legend.towerOf(kind);
        longest = std::max(longest, tower.range);
        widest = std::max(widest, tower.isLine() ? 0 : tower.range);
    });
    forEachRowInRange(level.size(), at, longest, [&](int row, int left, int right) {
        const int aside = row == at.row ? longest : std::max(widest - std::abs(row - at.row), 0);
        for (Position place{row, std::max(left, at.column - aside)};
             place.column <= std::min(right, at.column + aside); ++place.column) {
            const Symbol symbol = level.cells[place];
            if ((legend.kindBit(symbol) & kinds) != 0 &&
                reaches(level, place, *legend[symbol].tower, facingOf(*legend[symbol].tower), at))
                visit(place);
        }
    });
}

inline Path towersReaching(const Level& level, Position at, Mask kinds = ~Mask{0}) {
    Path towers;
    forEachTowerReaching(level, at, kinds, [&](Position tower) { towers.push_back(tower); });
    return towers;
}

/// The deadly towers that reach a start or a goal when they are active.
inline Path towersWatchingEnds(const Level& level) {
    const Legend& legend = level.legend;
    Path ends = cellsWithAny(
        symbolsWhere(legend.pieces(), [](const Piece& piece) { return piece.start || piece.goal; }), level,
        {});
    for (const Optional<Position>& end : {level.start, level.goal}) {
        if (end)
            ends.push_back(*end);
    }
    Path towers;
    for (const Position end : ends) {
        forEachTowerReaching(level, end, legend.allKinds(), [&](Position tower) {
            if (level.pieceAt(tower).tower->deadly)
                towers.push_back(tower);
        });
    }
    return towers;
}

#ifdef DUNZOU_STANDALONE
inline BitGrid cellsWith(Symbol symbol, const Grid<Symbol>& grid, const StopToken& stop) {
    BitGrid cells(grid.size());
    forEachCellWith(symbol, grid, stop, [&](Position at) { cells.insert(at); });
    return cells;
}
#endif

/// The cells that any tower of one kind covers. O(range * cells / 64), or range^2 for each tower that needs
/// sight.
inline BitGrid coverOfKind(const Level& level, int kind, const StopToken& stop) {
    const Tower& tower = level.legend.towerOf(kind);
    const Symbol symbol = level.legend.kinds()[kind];
    BitGrid covered = cellsWith(symbol, level.cells, stop);
    if (!tower.needsSight && !tower.looks) {
        covered.dilate(tower.range, stop);
        return covered;
    }
    const ShadowCaster shadows(level);
    forEachCellWith(symbol, level.cells, stop, [&](Position at) {
        throwIfCancelled(stop);
        if (!tower.isLine())
            return forEachCovered(level, shadows, at, tower, facingOf(tower),
                                  [&](Position seen) { covered.insert(seen); });
        // The next tower of the kind carries the line on.
        followLine(level, at, tower, facingOf(tower), [&](Position seen) {
            covered.insert(seen);
            return seen == at || level.cells[seen] != symbol;
        });
    });
    return covered;
}

/// For each cell, the summed damage of every tower of these kinds that covers it. O(cells + towers * range),
/// or range^2 for each tower that needs sight.
inline Grid<std::uint32_t> summedDamage(const Level& level, Mask kinds, const StopToken& stop) {
    const Size size = level.size();
    Grid<std::uint32_t> damage(size, zeroed<std::uint32_t>(size.area(), stop));
    const auto forEachTower = [&](bool isPlain, const std::function<void(Position, const Tower&)>& visit) {
        forEachBit(kinds, [&](int kind) {
            const Tower& tower = level.legend.towerOf(kind);
            if (isPlain == (!tower.needsSight && !tower.looks))
                forEachCellWith(level.legend.kinds()[kind], level.cells, stop,
                                [&](Position at) { visit(at, tower); });
        });
    };
    // A plain tower marks where its cover begins and ends in every row, and a running sum fills it in.
    forEachTower(true, [&](Position at, const Tower& tower) {
        forEachRowInRange(size, at, tower.range, [&](int row, int left, int right) {
            damage[{row, left}] += tower.damage;
            if (right + 1 < size.columns)
                damage[{row, right + 1}] -= tower.damage;
        });
    });
    for (int row = 0; row < size.rows; ++row) {
        throwIfCancelled(stop);
        std::uint32_t* const first = &damage[{row, 0}];
        std::partial_sum(first, first + size.columns, first);
    }
    const ShadowCaster shadows(level);
    forEachTower(false, [&](Position at, const Tower& tower) {
        throwIfCancelled(stop);
        std::uint32_t* const cells = &damage[{0, 0}];
        const int each = tower.damage;
        forEachCovered(level, shadows, at, tower, facingOf(tower),
                       [=](Position seen) { cells[size.numberOf(seen)] += each; });
    });
    return damage;
}

} // namespace dunzou
