#include "ui/document/painting.h"

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/bits/bytes.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"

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

bool staysWithin(const Guard& guard, QRect area) {
    return std::ranges::all_of(guard.path, [=](Position at) { return area.contains(pointOf(at)); });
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
    for (const Position at : cellsAlongLine(from, to))
        paintArea(map, brushArea(at, brushSize), cell);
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
    Level copy = size.floors == 1 ? reframed(map, corner, sizeOf(area))
                                  : withFloors(reframed(map, size.onItsFloor(corner), sizeOf(area)),
                                               {size.floorOf(corner)});
    copy.guards = map.guards;
    std::erase_if(copy.guards, [=](const Guard& guard) { return !staysWithin(guard, area); });
    for (Guard& guard : copy.guards)
        std::ranges::for_each(guard.path, [=](Position& at) { at = at - corner; });
    return copy;
}

void clearArea(Level& map, QRect area) {
    paintArea(map, area, map.legend.floor());
    std::erase_if(map.guards, [=](const Guard& guard) { return staysWithin(guard, area); });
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
    for (Guard guard : stamp.guards) {
        std::ranges::for_each(guard.path, [=](Position& at) { at = at + corner; });
        map.guards.push_back(std::move(guard));
    }
    map.legend = stamp.legend;
}

void removePiece(Level& map, Symbol symbol) {
    Legend::Pieces pieces = map.legend.pieces();
    pieces.erase(symbol);
    map.legend = Legend(withoutBrokenLinks(std::move(pieces)));
    dismissIdleGuards(map);
    std::ranges::replace(map.cells.values(), symbol, map.legend.floor());
}

void dismissIdleGuards(Level& map) {
    std::erase_if(map.guards, [&](const Guard& guard) { return !map.legend[guard.piece].tower; });
}

bool removeGuardOn(Level& map, Position at) {
    return std::erase_if(map.guards, [=](const Guard& guard) { return guard.path.front() == at; }) > 0;
}

bool holds(const Level& map, Symbol cell) {
    return std::memchr(map.cells.values().data(), cell, map.size().area()) != nullptr || map.hasGuard(cell);
}

Position keptInside(Position corner, Size size, QRect room) {
    return {std::max(room.top(), std::min(corner.row, room.bottom() + 1 - size.rows)),
            std::max(room.left(), std::min(corner.column, room.right() + 1 - size.columns))};
}

} // namespace dunzou::ui
