// Keys, gauges, sight, and What If among them, at sizes where a search of every state would not do.

#include "solver/analysis/random.h"
#include "solver/analysis/what_if.h"
#include "solver/search/routes.h"
#include "tests/benchmarks/workloads.h"

namespace dunzou::bench {
namespace {

/// Puts the piece on cells of the largest open area, away from the last two rows.
void placeAtRandom(Level& map, Symbol symbol, int count, Random& random) {
    const BitGrid reached = Terrain(map).walkable().flood(*map.start, {});
    while (count > 0) {
        if (const Position at = random.position({map.size().rows - 2, map.size().columns});
            reached.contains(at) && map.cells[at] == '.' && at != map.start) {
            map.cells[at] = symbol;
            --count;
        }
    }
}

void addKey(Level& map, int key) {
    const auto symbol = static_cast<Symbol>('a' + key);
    map.legend =
        map.legend.with(symbol, {.key = true}).with(static_cast<Symbol>('F' + key), {.door = symbol});
}

/// The keys lie in the open, and their doors one behind the other in a corridor to the goal.
Level keyedMap(int side, int keys, Densities densities) {
    Level map = scatteredMap(side, densities);
    std::ranges::fill(map.cells.row(side - 2), '#');
    std::ranges::fill(map.cells.row(side - 1), '.');
    for (int row = 0; row < side; ++row)
        map.cells[{row, 0}] = '.';
    Random random(1);
    for (int key = 0; key < keys; ++key) {
        addKey(map, key);
        placeAtRandom(map, static_cast<Symbol>('a' + key), 1, random);
        map.cells[{side - 1, side - 2 - key}] = static_cast<Symbol>('F' + key);
    }
    return map;
}

void manyKeys(benchmark::State& state, int side, int keys, Densities densities) {
    const Level map = keyedMap(side, keys, densities);
    while (state.KeepRunning()) {
        if (solve(map).status != Status::Solved)
            state.SkipWithError("it was not solved");
    }
}

/// Each step takes from the gauge, which holds as much as the route needs and a little more.
void idleGauge(benchmark::State& state) {
    const Level plain = scatteredMap(1000, monsterMap);
    Level drained = plain;
    drained.legend = plain.legend.with('.', {.drain = true});
    drained.rules.gauge = 5000;
    std::array<Score, 2> scores;
    sideBySide(state, [&] { scores[0] = solve(drained).route.score; },
               {{"without", [&] { scores[1] = solve(plain).route.score; }}});
    if (scores[0] != scores[1])
        state.SkipWithError("the answers differ");
}

void farSight(benchmark::State& state, int walls, DamageRule rule) {
    Level map = scatteredMap(1000, {walls, 1, 0});
    std::ranges::replace_if(map.cells.values(), [](Symbol symbol) { return symbol >= 'A'; }, 'A');
    map.legend = map.legend.with('A', {.wall = true, .tower = Tower{maxTowerRange, 1, true}});
    map.rules.damage = rule;
    while (state.KeepRunning())
        std::ignore = solve(map);
}

enum Mechanics : unsigned { WithKeys = 1, WithFire = 2, WithPortals = 4, WithGauge = 8 };

Level mapWith(unsigned mechanics, Densities densities) {
    constexpr int side = 200;
    constexpr int keys = 3;
    Level map = (mechanics & WithKeys) != 0 ? keyedMap(side, keys, densities) : scatteredMap(side, densities);
    Random random(2);
    for (int key = 0; key < keys && (mechanics & WithKeys) != 0; ++key)
        placeAtRandom(map, static_cast<Symbol>('F' + key), 100, random);
    if ((mechanics & WithPortals) != 0) {
        map.legend = map.legend.with('p', {.portal = Portal::Forced}).with('q', {.portal = Portal::Optional});
        placeAtRandom(map, 'p', 2, random);
        placeAtRandom(map, 'q', 6, random);
    }
    if ((mechanics & WithGauge) != 0) {
        map.legend = map.legend.with('%', {.drain = true});
        map.rules.gauge = 3;
        placeAtRandom(map, '%', 2000, random);
    }
    if ((mechanics & WithFire) != 0) {
        // The fire creeps along a winding tunnel at the right edge, and comes out too late to catch a quick
        // hero.
        map.legend = map.legend.with('*', {.fire = true});
        constexpr int width = 20;
        const int height = (mechanics & WithKeys) != 0 ? side - 4 : side / 4;
        for (const Position at : Positions({height, width})) {
            const bool isTunnel =
                at.column > 0 && (at.row % 2 == 0 || at.column == (at.row % 4 == 1 ? 1 : width - 1));
            if (Symbol& cell = map.cells[at + Position{0, side - width}]; !map.legend[cell].key)
                cell = isTunnel ? '.' : '#';
        }
        map.cells[{0, side - 1}] = '*';
    }
    return map;
}

void whatIfWith(benchmark::State& state, unsigned mechanics, Densities densities) {
    const Level map = mapWith(mechanics, densities);
    WhatIf result;
    while (state.KeepRunning())
        result = whatIf(Terrain(map));
    state.counters["pieces"] = static_cast<double>(result.piecesTried);
    state.counters["listed"] = static_cast<double>(result.removals.size());
    if (result.baseline.status != Status::Solved || !result.isComplete() || !agreesWithSolving(map, result))
        state.SkipWithError("the answers differ");
}

constexpr Densities fewWalls{10, 0, 0};
BENCHMARK_CAPTURE(manyKeys, 16At20, 20, 16, fewWalls)->Iterations(5);
BENCHMARK_CAPTURE(manyKeys, 10At90, 90, 10, fewWalls)->Iterations(5);
BENCHMARK_CAPTURE(manyKeys, 10At91, 91, 10, fewWalls)->Iterations(5);
BENCHMARK_CAPTURE(manyKeys, 10At200, 200, 10, fewWalls)->Iterations(5);
BENCHMARK_CAPTURE(manyKeys, 16At200, 200, 16, fewWalls)->Iterations(5);
BENCHMARK_CAPTURE(manyKeys, 16At1000, 1000, 16, fewWalls)->Iterations(2);
BENCHMARK_CAPTURE(manyKeys, 16At200WithMonsters, 200, 16, monsterMap)->Iterations(5);
BENCHMARK_CAPTURE(manyKeys, 10At200WithTowers, 200, 10, mixedMap)->Iterations(1);
BENCHMARK(idleGauge)->Iterations(21);
BENCHMARK_CAPTURE(farSight, open, 0, DamageRule::OncePerKind)->Iterations(3);
BENCHMARK_CAPTURE(farSight, openEverySecond, 0, DamageRule::EverySecond)->Iterations(3);
BENCHMARK_CAPTURE(farSight, walls, 15, DamageRule::OncePerKind)->Iterations(3);
BENCHMARK_CAPTURE(whatIfWith, keys, WithKeys, monsterMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, fire, WithFire, monsterMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, portals, WithPortals, monsterMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, gauge, WithGauge, monsterMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, all, WithKeys | WithFire | WithPortals | WithGauge, monsterMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, keysAndTowers, WithKeys, mixedMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, fireAndTowers, WithFire, mixedMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, portalsAndTowers, WithPortals, mixedMap)->Iterations(1);
BENCHMARK_CAPTURE(whatIfWith, gaugeAndTowers, WithGauge, mixedMap)->Iterations(1);

} // namespace
} // namespace dunzou::bench
