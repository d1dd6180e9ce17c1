#include "ui/document/painting.h"

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/bits/bytes.h"
#include "solver/rules/bits/symbol_set.h"

#include <cstring>

namespace dunzou::ui {
namespace {

/// Runs `paint`, and then puts back what it covered under the ends if `cell` blocks.
template <class Paint>
void sparingEnds(Level& map, Symbol cell, Paint paint) {
    const Symbol underStart = map.start ? map.cells[*map.start] : cell;
    const Symbol underGoal = map.goal ? map.cells[*map.goal] : cell;
    paint();
    if (map.start && map.legend[cell].wall)
        map.cells[*map.start] = underStart;
    if (map.goal && map.legend[cell].wall)
        map.cells[*map.goal] = underGoal;
}

BitGrid cellsLike(const Level& map, Symbol cell, QRect bounds) {
    BitGrid like = cellsWith(cell, map.cells, {});
    if (bounds == areaOf(map.size()))
        return like;
    BitGrid inside(map.size());
    like.forEach([&](Position at) {
        if (bounds.contains(pointOf(at)))
            inside.insert(at);
    });
    return inside;
}

} // namespace

void paintArea(Level& map, QRect area, Symbol cell) {
    area = area.isEmpty() ? QRect() : area & areaOf(map.size());
    sparingEnds(map, cell, [&] {
        for (int row = area.top(); row <= area.bottom(); ++row)
            std::fill_n(&map.cells[{row, area.left()}], area.width(), cell);
    });
}

QRect brushArea(Position centre, int size) {
    return areaOf({size, size}, centre - Position{(size - 1) / 2, (size - 1) / 2});
}

void paintLine(Level& map, Position from, Position to, int brushSize, Symbol cell) {
    const std::int64_t rows = std::abs(to.row - from.row);
    const std::int64_t columns = std::abs(to.column - from.column);
    Position at = from;
    paintArea(map, brushArea(at, brushSize), cell);
    while (at != to) {
        // Step along the axis that has come less of its way.
        if ((2 * std::abs(at.column - from.column) + 1) * rows <
            (2 * std::abs(at.row - from.row) + 1) * columns)
            at.column += to.column > at.column ? 1 : -1;
        else
            at.row += to.row > at.row ? 1 : -1;
        paintArea(map, brushArea(at, brushSize), cell);
    }
}

void paintOutline(Level& map, QRect area, int thickness, Symbol cell) {
    const QPoint farSides = area.bottomRight() - QPoint(thickness - 1, thickness - 1);
    for (const QRect side : {QRect(area.left(), area.top(), area.width(), thickness),
                             QRect(area.left(), farSides.y(), area.width(), thickness),
                             QRect(area.left(), area.top(), thickness, area.height()),
                             QRect(farSides.x(), area.top(), thickness, area.height())})
        paintArea(map, side & area, cell);
}

void paintRegion(Level& map, Position at, QRect bounds, Symbol cell) {
    if (!bounds.contains(pointOf(at)) || map.cells[at] == cell)
        return;
    const BitGrid region = cellsLike(map, map.cells[at], bounds).flood(at, {});
    sparingEnds(map, cell, [&] {
        for (int row = bounds.top(); row <= bounds.bottom(); ++row) {
            const std::span<Symbol> cells = map.cells.row(row);
            int column = 0;
            for (; column + bytes::perWord <= std::ssize(cells); column += bytes::perWord) {
                const std::uint64_t inside = bytes::masks[region.eightFrom({row, column})];
                bytes::store(&cells[column],
                             (bytes::load(&cells[column]) & ~inside) | (cell * bytes::lowBits & inside));
            }
            for (; column < std::ssize(cells); ++column)
                cells[column] = region.contains({row, column}) ? cell : cells[column];
        }
    });
}

Level copyArea(const Level& map, QRect area) {
    const Size size = map.size();
    const Position corner = positionOf(area.topLeft());
    return size.floors == 1
               ? reframed(map, corner, sizeOf(area))
               : withFloors(reframed(map, size.onItsFloor(corner), sizeOf(area)), {size.floorOf(corner)});
}

void clearArea(Level& map, QRect area) {
    paintArea(map, area, map.legend.floor());
    for (std::optional<Position>* end : {&map.start, &map.goal}) {
        if (*end && area.contains(pointOf(**end)))
            end->reset();
    }
}

void stampAt(Level& map, Position corner, const Level& stamp) {
    const QRect area = areaOf(stamp.size(), corner) & areaOf(map.size());
    for (int row = area.top(); row <= area.bottom(); ++row)
        std::copy_n(&stamp.cells[Position{row, area.left()} - corner], area.width(),
                    &map.cells[{row, area.left()}]);
    if (stamp.start && map.cells.contains(*stamp.start + corner))
        map.start = *stamp.start + corner;
    if (stamp.goal && map.cells.contains(*stamp.goal + corner))
        map.goal = *stamp.goal + corner;
    map.facing = stamp.start && stamp.facing ? stamp.facing : map.facing;
    map.goalFacing = stamp.goal && stamp.goalFacing ? stamp.goalFacing : map.goalFacing;
    map.legend = stamp.legend;
}

void removePiece(Level& map, Symbol symbol) {
    Legend::Pieces pieces = map.legend.pieces();
    pieces.erase(symbol);
    map.legend = Legend(withoutOrphanDoors(std::move(pieces)));
    std::ranges::replace(map.cells.values(), symbol, map.legend.floor());
}

Legend::Pieces withoutOrphanDoors(Legend::Pieces pieces) {
    for (auto& [symbol, piece] : pieces) {
        if (piece.door && (!pieces.contains(*piece.door) || !pieces.at(*piece.door).key))
            piece.door.reset();
    }
    return pieces;
}

bool holds(const Level& map, Symbol cell) {
    return std::memchr(map.cells.values().data(), cell, map.size().area()) != nullptr;
}

Position keptInside(Position corner, Size size, QRect room) {
    return {std::max(room.top(), std::min(corner.row, room.bottom() + 1 - size.rows)),
            std::max(room.left(), std::min(corner.column, room.right() + 1 - size.columns))};
}

} // namespace dunzou::ui
