// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/mechanics/tower_range.h"

namespace dunzou {

bool hasSight(const Level& level, Position from, Position to) {
    const Position down{to.row > from.row ? 1 : -1, 0};
    const Position across{0, to.column > from.column ? 1 : -1};
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    const auto isWall = [&](Position at) { return level.legend.tables()[level.cells[at]].piece->wall; };
    for (Position at = from; at != to;) {
        // The line leaves the cell by the side that it meets first, or by the corner if it meets both at
        // once.
        const int rowEdge = (2 * std::abs(at.row - from.row) + 1) * columns;
        const int columnEdge = (2 * std::abs(at.column - from.column) + 1) * rows;
        if (rowEdge == columnEdge && isWall(at + down) && isWall(at + across))
            return false;
        at = at + (rowEdge <= columnEdge ? down : Position{}) + (columnEdge <= rowEdge ? across : Position{});
        if (at != to && isWall(at))
            return false;
    }
    return true;
}

std::vector<Position> cellsCovered(const Level& level, Position at, const Tower& tower) {
    std::vector<Position> cells;
    forEachRowInRange(level.size(), at, tower.range, [&](int row, int left, int right) {
        for (Position cell{row, left}; cell.column <= right; ++cell.column) {
            if (!tower.needsSight || hasSight(level, at, cell))
                cells.push_back(cell);
        }
    });
    return cells;
}

std::vector<Position> towersReaching(const Level& level, Position at, Mask kinds) {
    const Legend::Tables& tables = level.legend.tables();
    int longest = -1;
    const auto allKinds = static_cast<int>(tables.kinds.size());
    for (int kind = 0; kind < allKinds; ++kind)
        longest = std::max(longest, includes(kinds, Mask{1} << kind) ? tables.towerOf(kind).range : -1);
    std::vector<Position> towers;
    forEachRowInRange(level.size(), at, longest, [&](int row, int left, int right) {
        for (Position place{row, left}; place.column <= right; ++place.column) {
            const Legend::Tables::Entry& entry = tables[level.cells[place]];
            if ((entry.kind & kinds) != 0 && distance(place, at) <= entry.piece->tower->range &&
                (!entry.piece->tower->needsSight || hasSight(level, place, at)))
                towers.push_back(place);
        }
    });
    return towers;
}

} // namespace dunzou
