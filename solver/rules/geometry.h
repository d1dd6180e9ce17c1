#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <array>
#include <cstdlib>

namespace dunzou {

/// A cell's place, from 0, with the origin at the top left. Also serves as an offset.
struct Position {
    int row = 0;
    int column = 0;

    DUNZOU_PAIR(Position, row, column);
    constexpr Position operator+(Position b) const { return {row + b.row, column + b.column}; }
    constexpr Position operator-(Position b) const { return {row - b.row, column - b.column}; }
#ifndef DUNZOU_STANDALONE
    friend constexpr auto operator<=>(Position, Position) = default;
#endif
};

/// The four moves: down, right, up, left.
constexpr std::array<Position, 4> moves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The letters of `moves`.
constexpr StringView moveLetters("DRUL", 4);

/// Manhattan distance.
inline int distance(Position a, Position b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

/// The index in `moves` of the move between two cells. Requires cells that are side by side.
inline int moveBetween(Position from, Position to) {
    return to.row > from.row ? 0 : to.column > from.column ? 1 : to.row < from.row ? 2 : 3;
}

struct Size {
    int rows = 0;
    int columns = 0;

    constexpr bool contains(Position at) const {
        return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
    }
    constexpr std::size_t area() const { return static_cast<std::size_t>(rows) * columns; }
    constexpr Position lastCell() const { return {rows - 1, columns - 1}; }
    constexpr bool hasOnEdge(Position at) const {
        return at.row == 0 || at.column == 0 || at.row == rows - 1 || at.column == columns - 1;
    }
    /// The cell's number in reading order.
    constexpr int numberOf(Position at) const { return at.row * columns + at.column; }
    constexpr Position cellNumbered(int number) const { return {number / columns, number % columns}; }

    DUNZOU_PAIR(Size, rows, columns);
};

/// Every position of a grid in reading order: `for (Position at : Positions(size))`.
class Positions {
public:
    struct Iterator {
        Position at;
        int columns;

        Position operator*() const { return at; }
        Iterator& operator++() {
            if (++at.column == columns)
                at = {at.row + 1, 0};
            return *this;
        }
        bool operator!=(Iterator other) const { return at != other.at; }
    };

    explicit Positions(Size size) : size_(size.area() == 0 ? Size() : size) {}

    Iterator begin() const { return {{0, 0}, size_.columns}; }
    Iterator end() const { return {{size_.rows, 0}, size_.columns}; }

private:
    Size size_;
};

} // namespace dunzou
