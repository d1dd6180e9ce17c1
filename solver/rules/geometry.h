#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <array>
#include <cstdlib>

namespace dunzou {

constexpr int maxMapSide = 4096;

/// A cell's place, from 0, with the origin at the top left. Also serves as an offset. The rows of a map's
/// floors are numbered on from one floor to the next.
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

/// The four directions: down, right, up, left.
constexpr std::array<Position, 4> fourWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The letters of `fourWays`.
constexpr StringView directionLetters("DRUL", 4);

/// Manhattan distance.
inline int distance(Position a, Position b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

/// The index in `fourWays` of the step between two cells. Requires cells that are side by side.
inline int directionBetween(Position from, Position to) {
    return to.row > from.row ? 0 : to.column > from.column ? 1 : to.row < from.row ? 2 : 3;
}

/// Floors are of one size, and are stored one below the other.
struct Size {
    int rows = 0; ///< Of all floors together.
    int columns = 0;
    int floors = 1;

    constexpr bool contains(Position at) const {
        return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
    }
    constexpr std::size_t area() const { return static_cast<std::size_t>(rows) * columns; }
    constexpr Position lastCell() const { return {rows - 1, columns - 1}; }
    /// True for a cell on the edge of its floor.
    constexpr bool hasOnEdge(Position at) const {
        return at.column == 0 || at.column == columns - 1 || onItsFloor(at).row == 0 ||
               onItsFloor(at).row == rowsPerFloor() - 1;
    }
    constexpr int rowsPerFloor() const { return floors == 1 ? rows : rows / floors; }
    constexpr int floorOf(Position at) const { return floors == 1 ? 0 : at.row / rowsPerFloor(); }
    /// The top left cell of a floor.
    constexpr Position originOf(int floor) const { return {floor * rowsPerFloor(), 0}; }
    /// The cell's place, counted from the top left of its own floor.
    constexpr Position onItsFloor(Position at) const { return at - originOf(floorOf(at)); }
    /// True if `to` is on the map, and on the floor of `from`.
    constexpr bool containsBeside(Position from, Position to) const {
        return contains(to) && floorOf(from) == floorOf(to);
    }
    /// The same cell of the next floor, or of the first after the last.
    constexpr Position liftedFrom(Position at) const { return {(at.row + rowsPerFloor()) % rows, at.column}; }
    /// The cell from which a lift would lead to this one.
    constexpr Position liftingTo(Position at) const {
        return {(at.row + rows - rowsPerFloor()) % rows, at.column};
    }
    /// The cell's number in reading order.
    constexpr int numberOf(Position at) const { return at.row * columns + at.column; }
    constexpr Position cellNumbered(int number) const { return {number / columns, number % columns}; }

#ifdef DUNZOU_STANDALONE
    Size() = default;
    constexpr Size(int allRows, int width, int height = 1) : rows(allRows), columns(width), floors(height) {}
#else
    /// The size of one floor, and that of several floors of this size.
    constexpr Size ofFloor() const { return {rowsPerFloor(), columns}; }
    constexpr Size stacked(int count) const { return {rowsPerFloor() * count, columns, count}; }

    friend constexpr bool operator==(Size, Size) = default;
#endif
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
