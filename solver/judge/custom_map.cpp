#include "solver/judge/custom_map.h"

#include "solver/analysis/reach.h"
#include "solver/analysis/tuning/tune.h"
#include "solver/judge/layouts.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/text/text.h"

namespace dunzou {

namespace {

constexpr Size usualCustomSize{21, 35};

Grid<Symbol> layoutOf(Style style, Size size, Random& random) {
    switch (style) {
    case Style::Maze: return layout::maze(size, random);
    case Style::Rooms: return layout::rooms(size, random);
    case Style::Caves: return layout::caves(size, random);
    case Style::Snake: return layout::snake(size);
    default: return layout::scatter(size, random.between(18, 30), random);
    }
}

/// The largest of the regions in which a few random cells lie.
BitGrid mainRegionOf(const Grid<Symbol>& cells, Random& random, const std::stop_token& stop) {
    const BitGrid open = cellsWith(layout::floor, cells, stop);
    BitGrid largest(cells.size());
    for (int tried = 0; tried < 24; ++tried) {
        if (const Position at = random.position(cells.size()); open.contains(at) && !largest.contains(at)) {
            if (BitGrid region = open.flood(at, stop); region.count() > largest.count())
                largest = std::move(region);
        }
    }
    return largest;
}

/// The cell whose seconds from the start are nearest to those wanted; the start if no other can be reached.
Position cellAtSeconds(std::int64_t wanted, const Level& map, const std::stop_token& stop) {
    Position best = *map.start;
    std::int64_t bestError = std::numeric_limits<std::int64_t>::max();
    const std::optional<Field> arrival = earliestArrivalField(Terrain(map, stop), {stop});
    for (const Position at : Positions(arrival ? map.size() : Size())) {
        if (const std::int64_t error = std::abs((*arrival)[at] - wanted);
            (*arrival)[at] != outOfReach && at != map.start && error < bestError) {
            best = at;
            bestError = error;
        }
    }
    return best;
}

/// A tower that blocks takes the place of a wall at the floor's edge, so that no way closes.
void strewPieces(Level& map, BitGrid region, Random& random, const std::stop_token& stop) {
    constexpr int clearOfEnds = 4;
    std::string kinds = map.legend.symbols();
    std::erase_if(kinds, [&](Symbol symbol) {
        const std::optional<Tower>& tower = map.legend[symbol].tower;
        return !isTunable(symbol, map.legend) || (tower && !tower->hurts());
    });
    region.dilate(1, stop);
    region.forEach([&](Position at) {
        if (kinds.empty() || !random.chance(3) ||
            std::min(distance(at, *map.start), distance(at, *map.goal)) <= clearOfEnds)
            return;
        if (const Symbol kind = random.pick(kinds); map.legend[kind].wall == map.pieceAt(at).wall)
            map.cells[at] = kind;
    });
}

} // namespace

std::optional<QString> whyNoCustomMap(const Recipe& recipe) {
    const Size size = recipe.size.value_or(usualCustomSize);
    if (std::min(size.rows, size.columns) < 1 || std::max(size.rows, size.columns) > maxMapSide)
        return Text::tr("a side must be from 1 to %1").arg(maxMapSide);
    if (size.area() < 3)
        return Text::tr("%1 is too small for this style").arg(Text::of(size));
    if (size.floors > 1)
        return Text::tr("a custom map is generated with one floor");
    if (!recipe.ruleset.legend.wall())
        return Text::tr("the level's pieces include no plain wall");
    if ((static_cast<std::int64_t>(size.area()) + 12 * size.rows + 100) * recipe.cases > maxFileBytes)
        return fileTooLarge();
    return std::nullopt;
}

Level customMap(const Recipe& recipe, Random& random, const std::stop_token& stop) {
    constexpr int mostLayouts = 60;
    const Legend& legend = recipe.ruleset.legend;
    const Size size = recipe.size.value_or(usualCustomSize);
    for (int tried = 0; tried < mostLayouts; ++tried) {
        const Grid<Symbol> cells = layoutOf(recipe.style, size, random);
        const BitGrid region = mainRegionOf(cells, random, stop);
        // The other regions are filled in, and at first that may not take much of the map.
        if (tried < mostLayouts / 2 &&
            5 * region.count() < 4 * std::ranges::count(cells.values(), layout::floor))
            continue;
        Level map{
            .cells = Grid<Symbol>(size, *legend.wall()), .rules = recipe.ruleset.rules, .legend = legend};
        region.forEach([&](Position at) {
            map.cells[at] = legend.floor();
            map.start = map.start.value_or(at);
        });
        if (!map.start)
            continue;
        // The cell that is farthest from any one lies at an end of the region.
        const Position first = *std::exchange(map.start, cellAtSeconds(maxTarget, map, stop));
        const std::optional<Range>& seconds = recipe.targets.seconds;
        map.goal = cellAtSeconds(seconds ? (seconds->least + seconds->most) * 2 / 5 : maxTarget, map, stop);
        if (map.start == first || map.goal == map.start)
            continue;
        strewPieces(map, region, random, stop);
        return map;
    }
    throw Diagnostic{{}, Text::tr("the hero cannot move on any map of this style and size")};
}

} // namespace dunzou
