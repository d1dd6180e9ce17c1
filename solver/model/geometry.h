#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdlib>

namespace dunzou {

/// A cell's place, from 0, with the origin at the top left. Also serves as an offset.
struct Position {
    int row = 0;
    int column = 0;

    friend constexpr auto operator<=>(Position, Position) = default;
    friend constexpr Position operator+(Position a, Position b) {
        return {a.row + b.row, a.column + b.column};
    }
    friend constexpr Position operator-(Position a, Position b) {
        return {a.row - b.row, a.column - b.column};
    }
};

/// The four moves: down, right, up, left.
inline constexpr std::array<Position, 4> moves{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Manhattan distance.
[[nodiscard]] inline int distance(Position a, Position b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

struct Size {
    int rows = 0;
    int columns = 0;

    [[nodiscard]] constexpr bool contains(Position at) const {
        return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
    }
    [[nodiscard]] constexpr std::size_t area() const { return static_cast<std::size_t>(rows) * columns; }
    [[nodiscard]] constexpr Position lastCell() const { return {rows - 1, columns - 1}; }

    friend constexpr bool operator==(Size, Size) = default;
};

/// Every position of a grid in reading order: `for (Position at : Positions(size))`.
class Positions {
public:
    struct Iterator {
        Position at;
        int columns = 0;

        constexpr Position operator*() const { return at; }
        constexpr Iterator& operator++() {
            if (++at.column == columns)
                at = {at.row + 1, 0};
            return *this;
        }
        friend constexpr bool operator==(Iterator, Iterator) = default;
    };

    constexpr explicit Positions(Size size) : size_(size.area() == 0 ? Size{} : size) {}
    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, size_.columns}; }
    [[nodiscard]] constexpr Iterator end() const { return {{size_.rows, 0}, size_.columns}; }

private:
    Size size_;
};

} // namespace dunzou
