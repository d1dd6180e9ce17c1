#include "solver/judge/generate.h"

#include "solver/analysis/what_if.h"
#include "solver/classic/as_level.h"
#include "solver/formats/format.h"
#include "solver/formats/text.h"
#include "solver/judge/aiming.h"
#include "solver/judge/layouts.h"
#include "solver/model/transform.h"

#include <algorithm>

namespace dunzou {
namespace {

constexpr Cell flame{'C'};

class Generator {
public:
    Generator(const Recipe& recipe, Random& random)
        : recipe_(recipe), judge_(*infoOf(recipe.format).judge), hasTowers_(recipe.format == Format::Hdu3442),
          random_(random) {}

    Map make(int index) {
        const Size size = recipe_.size ? *recipe_.size : randomSize();
        switch (recipe_.style) {
        case Style::Scatter: return scatter(size);
        case Style::Maze: return furnished(layout::maze(size, random_));
        case Style::Rooms: return furnished(layout::rooms(size, random_));
        case Style::Caves: return furnished(layout::caves(size, random_));
        case Style::Snake: return snake(recipe_.size.value_or(largest()));
        case Style::NoRoute: return cutInTwo(size);
        case Style::Extremes: return extreme(index);
        case Style::Aimed: break;
        }
        const auto targets = mistakesOf(recipe_.format);
        return aimedCase(*targets[index % targets.size()], random_);
    }

private:
    [[nodiscard]] Size largest() const { return {judge_.longestSide, judge_.longestSide}; }
    Size randomSize() {
        return {random_.between(2, judge_.longestSide), random_.between(2, judge_.longestSide)};
    }
    Cell randomPiece() {
        return hasTowers_ ? tower(random_.between(0, 4)) : monster(random_.between(1, maxHitPoints));
    }

    [[nodiscard]] Map withEnds(Grid<Cell> cells, Position start, Position goal) const {
        Map map{{}, std::move(cells), start, goal, {}};
        makeLegal(map, recipe_.format);
        return map;
    }

    [[nodiscard]] Map cornerToCorner(Grid<Cell> cells) const {
        const Position goal = cells.size().lastCell();
        return withEnds(std::move(cells), {0, 0}, goal);
    }

    Grid<Cell> scatteredCells(Size size) {
        const int wallPercent = random_.between(5, 25);
        Grid<Cell> cells = layout::scatter(size, wallPercent, random_);
        const int piecePercent =
            !hasTowers_ ? random_.between(5, 50) : random_.between(1, size.area() <= 64 ? 35 : 10);
        for (Cell& cell : cells.values()) {
            if (random_.chance(piecePercent))
                cell = randomPiece();
        }
        return cells;
    }

    Map scatter(Size size) {
        Grid<Cell> cells = scatteredCells(size);
        if (!hasTowers_)
            return cornerToCorner(std::move(cells));
        const Position start = random_.position(size);
        Position goal = start;
        while (goal == start)
            goal = random_.position(size);
        return withEnds(std::move(cells), start, goal);
    }

    /// Joins the corners, and adds pieces without closing any way: towers that block replace walls.
    Map furnished(Grid<Cell> cells) {
        Map map = cornerToCorner(std::move(cells));
        for (const Level level = levelOf(map); const Position at : fewestCellsToClear(Terrain(level)))
            map.cells[at] = Cell::Floor;
        const int perThousand = hasTowers_ ? random_.between(10, 50) : random_.between(50, 300);
        for (Cell& cell : map.cells.values()) {
            if (random_.between(1, 1000) > perThousand)
                continue;
            if (const Cell piece = randomPiece(); map.rules.blocks(piece) == (cell == Cell::Wall))
                cell = piece;
        }
        return cornerToCorner(std::move(map.cells));
    }

    Map snake(Size size) {
        Grid<Cell> cells = layout::snake(size);
        if (hasTowers_)
            return furnished(std::move(cells));
        std::ranges::replace(cells.values(), Cell::Floor, monster(maxHitPoints));
        return cornerToCorner(std::move(cells));
    }

    Map cutInTwo(Size size) {
        Grid<Cell> cells = scatteredCells(size);
        const int diagonal = random_.between(1, size.rows + size.columns - 3);
        for (const Position at : cells.positions()) {
            if (at.row + at.column == diagonal)
                cells[at] = Cell::Wall;
        }
        return cornerToCorner(std::move(cells));
    }

    Map extreme(int index) {
        const Size full = recipe_.size.value_or(largest());
        const int thin = judge_.shortestSide;
        switch (index % 8) {
        case 0: return snake(full);
        case 1: return cornerToCorner(Grid<Cell>(full, hasTowers_ ? flame : monster(maxHitPoints)));
        case 2: return cornerToCorner(Grid<Cell>(full, Cell::Floor));
        case 3: return furnished(Grid<Cell>(recipe_.size.value_or(Size{thin, 2}), Cell::Floor));
        case 4: return furnished(Grid<Cell>(recipe_.size.value_or(Size{thin, full.columns}), Cell::Floor));
        case 5: return furnished(Grid<Cell>(recipe_.size.value_or(Size{full.rows, thin}), Cell::Floor));
        case 6: return cornerToCorner(Grid<Cell>(full, Cell::Wall));
        default: return furnished(layout::scatter(full, 20, random_));
        }
    }

    const Recipe& recipe_;
    const Judge& judge_;
    bool hasTowers_;
    Random& random_;
};

} // namespace

std::span<const StyleInfo> allStyles() {
    static constexpr std::array styles{
        StyleInfo{Style::Scatter, "scatter", [] { return Text::tr("Scatter"); }},
        StyleInfo{Style::Maze, "maze", [] { return Text::tr("Maze"); }},
        StyleInfo{Style::Rooms, "rooms", [] { return Text::tr("Rooms"); }},
        StyleInfo{Style::Caves, "caves", [] { return Text::tr("Caves"); }},
        StyleInfo{Style::Snake, "snake", [] { return Text::tr("Long snake"); }},
        StyleInfo{Style::NoRoute, "no-route", [] { return Text::tr("No route"); }},
        StyleInfo{Style::Extremes, "extremes", [] { return Text::tr("Extremes of the limits"); }},
        StyleInfo{Style::Aimed, "aimed", [] { return Text::tr("Aimed at known mistakes"); }},
    };
    return styles;
}

std::optional<QString> whyImpossible(const Recipe& recipe) {
    const int longest = infoOf(recipe.format).judge->longestSide;
    const Size size = recipe.size.value_or(Size{longest, longest});
    if (std::min(size.rows, size.columns) < 1 || std::max(size.rows, size.columns) > maxMapSide)
        return Text::tr("a side must be from 1 to %1").arg(maxMapSide);
    if (recipe.size && recipe.style == Style::Aimed)
        return Text::tr("aimed maps choose their own size");
    if (size.area() < (recipe.style == Style::NoRoute ? 3U : 2U))
        return Text::tr("%1 is too small for this style").arg(Text::of(size));
    if ((static_cast<std::int64_t>(size.area()) + size.rows + 10) * recipe.cases > maxFileBytes)
        return Text::fileTooLarge();
    return std::nullopt;
}

Cases generate(const Recipe& recipe, Random& random, const std::stop_token& stop) {
    Generator generator(recipe, random);
    Cases cases;
    for (int index = 0; index < recipe.cases; ++index) {
        throwIfCancelled(stop);
        cases.push_back(std::make_shared<const Map>(generator.make(index)));
    }
    return cases;
}

bool makeLegal(Map& map, Format format) {
    if (format == Format::Hdu1026)
        putEndsInCorners(map);
    if (!map.start || !map.goal || map.start == map.goal)
        return false;
    map.cells[*map.start] = Cell::Floor;
    if (!isMonster(map.cells[*map.goal]))
        map.cells[*map.goal] = Cell::Floor;
    Misfits misfits;
    infoOf(format).judge->checkLimits(map, 1, misfits);
    return misfits.empty();
}

} // namespace dunzou
