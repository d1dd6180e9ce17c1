// The library by itself.

#include "solver/judge/generate.h"
#include "solver/search/solve.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/files.h"

namespace dunzou::bench {
namespace {

/// A different map in each iteration, with towers from 1% to 10%.
void wholeFront(benchmark::State& state, DamageRule rule) {
    std::vector<double> times;
    std::size_t mostPoints = 0;
    for (int seed = 0; state.KeepRunning(); ++seed) {
        Level map = scatteredMap(100, {15, 1 + seed % 10, 25}, seed);
        map.rules.damage = rule;
        Front front;
        times.push_back(millisecondsOf([&] { front = findFront(map); }));
        mostPoints = std::max(mostPoints, front.routes.size());
        if (!front.complete)
            state.SkipWithError("incomplete");
    }
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
    state.counters["most_points"] = static_cast<double>(mostPoints);
}

/// A case of the judge's largest size; another in each iteration.
void largestCase(benchmark::State& state, const char* id) {
    const Problem* problem = test::shipped(id);
    const Size size{static_cast<int>(problem->ranges.at("rows").most),
                    static_cast<int>(problem->ranges.at("columns").most)};
    Random random(1);
    std::vector<double> times;
    for (int i = 0; state.KeepRunning(); ++i) {
        const Style style = std::array{Style::Scatter, Style::Maze, Style::Rooms, Style::Caves}[i % 4];
        const LevelPointer map = generate({problem, style, size}, random).front();
        times.push_back(millisecondsOf([&] { std::ignore = solve(*map); }));
    }
    state.counters["median_ms"] = median(times);
    state.counters["worst_ms"] = std::ranges::max(times);
}

BENCHMARK_CAPTURE(largestCase, keys, "boj1194")->Iterations(12);
BENCHMARK_CAPTURE(largestCase, gauge, "boj14442")->Iterations(12);
BENCHMARK_CAPTURE(largestCase, fire, "uva11624")->Iterations(12);
BENCHMARK_CAPTURE(largestCase, portals, "abc184e")->Iterations(12);
BENCHMARK_CAPTURE(wholeFront, oncePerKind, DamageRule::OncePerKind)->Iterations(30);
BENCHMARK_CAPTURE(wholeFront, everySecond, DamageRule::EverySecond)->Iterations(30);

} // namespace
} // namespace dunzou::bench
