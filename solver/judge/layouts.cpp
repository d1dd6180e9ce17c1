#include "solver/judge/layouts.h"

#include "solver/search/solve.h"

#include <algorithm>

namespace dunzou::layout {
namespace {

void carve(Grid<Symbol>& cells, Position corner, Size size) {
    for (const Position offset : Positions(size)) {
        if (cells.contains(corner + offset))
            cells[corner + offset] = floor;
    }
}

void carveBetween(Grid<Symbol>& cells, Position a, Position b) {
    carve(cells, {a.row, std::min(a.column, b.column)}, {1, std::abs(a.column - b.column) + 1});
    carve(cells, {std::min(a.row, b.row), b.column}, {std::abs(a.row - b.row) + 1, 1});
}

/// Every third diagonal is a wall, with a gap at its upper and its lower end by turns.
Grid<Symbol> staircase(Size size, int firstWall, bool opensAtTop) {
    Grid<Symbol> cells(size, floor);
    for (int sum = firstWall; sum < size.rows + size.columns - 2; sum += 3, opensAtTop = !opensAtTop) {
        const int top = std::max(sum - size.columns + 1, 0);
        const int bottom = std::min(sum, size.rows - 1);
        for (int row = top; row <= bottom; ++row)
            cells[{row, sum - row}] = row == (opensAtTop ? top : bottom) ? floor : wall;
    }
    return cells;
}

std::int64_t stepsThrough(const Grid<Symbol>& cells) {
    return solve(Level{{}, cells, Position{}, cells.size().lastCell()}).route.score.seconds;
}

} // namespace

Grid<Symbol> scatter(Size size, int wallPercent, Random& random) {
    Grid<Symbol> cells(size, floor);
    for (Symbol& cell : cells.values())
        cell = random.chance(wallPercent) ? wall : floor;
    return cells;
}

Grid<Symbol> maze(Size size, Random& random) {
    Grid<Symbol> cells(size, wall);
    std::vector<Position> trail{{0, 0}};
    cells[{0, 0}] = floor;
    while (!trail.empty()) {
        const Position at = trail.back();
        std::vector<Position> ways;
        for (const Position move : fourWays) {
            if (const Position next = at + move + move; cells.contains(next) && cells[next] == wall)
                ways.push_back(next);
        }
        if (ways.empty()) {
            trail.pop_back();
        } else {
            trail.push_back(random.pick(ways));
            carveBetween(cells, at, trail.back());
        }
    }
    for (const Position at : cells.positions()) {
        if ((at.row + at.column) % 2 == 1 && random.chance(8))
            cells[at] = floor;
    }
    return cells;
}

Grid<Symbol> rooms(Size size, Random& random) {
    constexpr int plot = 9;
    Grid<Symbol> cells(size, wall);
    Grid<Position> centres({(size.rows + plot - 1) / plot, (size.columns + plot - 1) / plot});
    for (const Position at : centres.positions()) {
        const Size room{random.between(3, plot - 2), random.between(3, plot - 2)};
        const Position corner = Position{at.row * plot, at.column * plot} +
                                random.position({plot - room.rows, plot - room.columns});
        carve(cells, corner, room);
        centres[at] = corner + random.position(room);
        if (at.column > 0 && (at.row == 0 || random.chance(70)))
            carveBetween(cells, centres[at], centres[at - Position{0, 1}]);
        if (at.row > 0 && (at.column == 0 || random.chance(70)))
            carveBetween(cells, centres[at - Position{1, 0}], centres[at]);
    }
    return cells;
}

Grid<Symbol> caves(Size size, Random& random) {
    Grid<Symbol> cells = scatter(size, 46, random);
    for (int round = 0; round < 3; ++round) {
        Grid<Symbol> smoothed(size, floor);
        for (const Position at : cells.positions()) {
            int walls = 0;
            for (const Position offset : Positions({3, 3})) {
                const Position other = at + offset - Position{1, 1};
                walls += cells[cells.contains(other) ? other : at] == wall ? 1 : 0;
            }
            smoothed[at] = walls >= 5 ? wall : floor;
        }
        cells = std::move(smoothed);
    }
    return cells;
}

Grid<Symbol> snake(Size size) {
    Grid<Symbol> cells(size, floor);
    for (int row = 1; row < size.rows - 1; row += 2) {
        std::ranges::fill(cells.row(row), wall);
        cells[{row, row % 4 == 1 ? size.columns - 1 : 0}] = floor;
    }
    return cells;
}

Grid<Symbol> longestWay(Size size) {
    // The variants differ by a few steps, which on a huge map are not worth the searches.
    constexpr std::size_t mostCellsCompared = 100'000;
    if (size.area() > mostCellsCompared && std::min(size.rows, size.columns) > 10)
        return staircase(size, 2, false);
    std::vector ways{snake(size)};
    for (const int firstWall : {2, 1, 3}) {
        for (const bool opensAtTop : {false, true})
            ways.push_back(staircase(size, firstWall, opensAtTop));
    }
    return std::move(*std::ranges::max_element(ways, {}, stepsThrough));
}

} // namespace dunzou::layout
