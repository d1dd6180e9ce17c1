#include "solver/analysis/random.h"
#include "solver/rules/beat.h"
#include "solver/rules/transform.h"
#include "solver/search/solve.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"

namespace dunzou::bench {

namespace {

void strew(Level& map, Symbol symbol, int count, Random& random) {
    while (count > 0) {
        if (const Position at = random.position(map.size());
            map.cells[at] == '.' && at != map.start && at != map.goal) {
            map.cells[at] = symbol;
            --count;
        }
    }
}

/// Solves one map for each seed, and reports the median and the worst time, and how many stayed incomplete.
void solveEach(benchmark::State& state, const std::function<Level(int seed)>& make) {
    std::vector<double> times;
    double incomplete = 0;
    for (int seed = 1; state.KeepRunning(); ++seed) {
        const Level map = make(seed);
        times.push_back(
            millisecondsOf([&] { incomplete += solve(map).status == Status::Incomplete ? 1 : 0; }));
    }
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
    state.counters["incomplete"] = incomplete;
}

/// With `kind`, all towers are of that one.
void oncePerTower(benchmark::State& state, Densities densities, Objective objective, Symbol kind) {
    solveEach(state, [=](int seed) {
        Level map = scatteredMap(50, densities, seed);
        map.rules = {.damage = DamageRule::OncePerTower, .objective = objective};
        std::ranges::replace_if(
            map.cells.values(),
            [&](Symbol symbol) { return kind != '\0' && map.legend[symbol].wall && symbol != '#'; }, kind);
        return map;
    });
}

Level treasureHunt(int things, int seed) {
    Random random(seed);
    Level map = scatteredMap(50, {15, 0, 10}, seed);
    map.legend = map.legend.with('@', {.collect = true});
    strew(map, '@', things, random);
    return map;
}

void collecting(benchmark::State& state, int things) {
    solveEach(state, [=](int seed) { return treasureHunt(things, seed); });
}

/// The peak of the whole command line.
void collectingMemory(benchmark::State& state, int things) {
    const QTemporaryDir folder;
    double most = 0;
    for (int seed = 1; state.KeepRunning(); ++seed) {
        const std::string text = writeMaps(test::casesOf({treasureHunt(things, seed)}), dunzouFormat());
        const QString path = test::writeFile(folder.filePath("in"), QByteArray::fromStdString(text));
        most = std::max(
            most,
            test::runProgram("/usr/bin/time", {"-f", "%M", ourSolver().path, "solve", path}).err.toDouble() /
                1024);
    }
    state.counters["peak_MiB"] = most;
}

/// Rooms with three keys whose doors lie before the goal, monsters that stay dead, and walls that stay
/// broken.
void usedUpDungeon(benchmark::State& state, int side, int monsters) {
    solveEach(state, [=](int seed) {
        Random random(seed);
        Level map = scatteredMap(side, {25, 0, 0}, seed);
        map.legend =
            map.legend.with('M', {.fight = 4, .once = true}).with('%', {.drain = true, .once = true});
        map.rules.gauge = 2;
        for (int i = 1; i <= 3; ++i) {
            const auto key = static_cast<Symbol>('j' + i);
            const auto door = static_cast<Symbol>('P' + i);
            map.legend = map.legend.with(key, {.key = true}).with(door, {.door = key});
            for (int along = 0; along <= i; ++along)
                map.cells[*map.goal - Position{along, i - along}] = door;
        }
        for (const Symbol key : {'k', 'l', 'm'})
            strew(map, key, 1, random);
        strew(map, 'M', monsters, random);
        strew(map, '%', monsters / 2, random);
        return map;
    });
}

/// Nine beats whose lengths are twice a prime, and a guard on the goal, which no waiting gets the hero past.
void hugePeriod(benchmark::State& state) {
    solveEach(state, [](int) {
        Level map = Level::blank({30, 60}, Legend().with('G', {.tower = Tower{2, 1}}));
        putEndsInCorners(map);
        map.rules.wait = true;
        for (int row = 0; const int prime : {2, 3, 5, 7, 11, 13, 17, 19, 23}) {
            row += 3;
            map.guards.push_back({'G', Beat{{{{row, 5}}, {{row, 5 + prime}}}}.path(map)});
        }
        map.guards.push_back({'G', {*map.goal}});
        return map;
    });
}

BENCHMARK_CAPTURE(oncePerTower, safest, {0, 8, 0}, Objective::Safest, '\0')->Iterations(40);
BENCHMARK_CAPTURE(oncePerTower, safestWithWalls, {15, 8, 0}, Objective::Safest, '\0')->Iterations(40);
BENCHMARK_CAPTURE(oncePerTower, safestWithMonsters, {15, 8, 25}, Objective::Safest, '\0')->Iterations(40);
BENCHMARK_CAPTURE(oncePerTower, fastest, {15, 8, 0}, Objective::Fastest, '\0')->Iterations(40);
BENCHMARK_CAPTURE(oncePerTower, onlyForts, {0, 8, 0}, Objective::Safest, 'B')->Iterations(10);
BENCHMARK_CAPTURE(collecting, 16, 16)->Iterations(10);
BENCHMARK_CAPTURE(collecting, 20, 20)->Iterations(3);
BENCHMARK_CAPTURE(collectingMemory, 16, 16)->Iterations(5);
BENCHMARK_CAPTURE(usedUpDungeon, 20, 20, 20)->Iterations(10);
BENCHMARK_CAPTURE(usedUpDungeon, 40, 40, 60)->Iterations(10);
BENCHMARK(hugePeriod)->Iterations(1);

} // namespace

} // namespace dunzou::bench
