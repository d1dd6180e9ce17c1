#include "solver/rules/transform.h"

#include <algorithm>

namespace dunzou {
namespace {

/// A map of `size` with the name, rules and moved ends of `map`, and floor for cells.
template <class Move>
Level emptyCopy(const Level& map, Size size, Move move) {
    const auto moveEnd = [&](std::optional<Position> end) -> std::optional<Position> {
        if (end && size.contains(move(*end)))
            return move(*end);
        return std::nullopt;
    };
    Level copy = withCells(map, Grid<Symbol>(size, map.legend.floor()));
    copy.start = moveEnd(map.start);
    copy.goal = moveEnd(map.goal);
    return copy;
}

template <class Move>
Level rearranged(const Level& map, Size size, Move move) {
    Level result = emptyCopy(map, size, move);
    // Strips keep the writes of a rotation within the cache.
    constexpr int strip = 8;
    for (int left = 0; left < map.cells.columns(); left += strip) {
        const int right = std::min(left + strip, map.cells.columns());
        for (int row = 0; row < map.cells.rows(); ++row) {
            for (int column = left; column < right; ++column)
                result.cells[move({row, column})] = map.cells[{row, column}];
        }
    }
    return result;
}

} // namespace

Level withCells(const Level& map, Grid<Symbol> cells) {
    return {map.name,  std::move(cells), map.start,        map.goal,
            map.rules, map.legend,       map.borderIsGoal, map.fields};
}

Level transformed(const Level& map, Transform transform) {
    const Size same = map.size();
    const Size turned{same.columns, same.rows};
    const Position last = same.lastCell();
    switch (transform) {
    case Transform::FlipHorizontally:
        return rearranged(map, same, [=](Position at) { return Position{at.row, last.column - at.column}; });
    case Transform::FlipVertically:
        return rearranged(map, same, [=](Position at) { return Position{last.row - at.row, at.column}; });
    case Transform::RotateRight:
        return rearranged(map, turned, [=](Position at) { return Position{at.column, last.row - at.row}; });
    case Transform::RotateLeft:
        return rearranged(map, turned,
                          [=](Position at) { return Position{last.column - at.column, at.row}; });
    case Transform::Transpose: break;
    }
    return rearranged(map, turned, [](Position at) { return Position{at.column, at.row}; });
}

Level reframed(const Level& map, Position origin, Size size) {
    Level result = emptyCopy(map, size, [=](Position at) { return at - origin; });
    const int left = std::max(origin.column, 0);
    const int width = std::min(origin.column + size.columns, map.cells.columns()) - left;
    const int bottom = std::min(origin.row + size.rows, map.cells.rows());
    for (int row = std::max(origin.row, 0); row < bottom && width > 0; ++row)
        std::copy_n(&map.cells[{row, left}], width, &result.cells[Position{row, left} - origin]);
    return result;
}

void putEndsInCorners(Level& map) {
    map.start = {0, 0};
    map.goal = map.size().lastCell();
}

} // namespace dunzou
