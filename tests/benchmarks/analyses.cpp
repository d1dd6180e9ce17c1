// What a designer switches on beside the route.

#include "solver/analysis/detour.h"
#include "solver/analysis/reach.h"
#include "solver/analysis/what_if.h"
#include "solver/search/routes.h"
#include "tests/benchmarks/workloads.h"
#include "ui/solving/analysis.h"

#include <thread>

namespace dunzou::bench {
namespace {

using enum DamageRule;
using enum Objective;

Level mixedMapWith(int side, DamageRule rule, Objective objective = Safest) {
    Level map = scatteredMap(side, mixedMap);
    map.rules = {rule, objective};
    return map;
}

void whatIfOfEveryPiece(benchmark::State& state, DamageRule rule, Objective objective) {
    const Level map = mixedMapWith(1024, rule, objective);
    WhatIf result;
    while (state.KeepRunning())
        result = whatIf(Terrain(map));
    state.counters["pieces"] = static_cast<double>(result.piecesTried);
    state.counters["listed"] = static_cast<double>(result.removals.size());
    if (!agreesWithSolving(map, result))
        state.SkipWithError("the answers differ");
}

void detourHeatmap(benchmark::State& state, int side, DamageRule rule) {
    const Level map = mixedMapWith(side, rule);
    std::optional<Grid<Score>> field;
    while (state.KeepRunning())
        field = detourField(Terrain(map));
    if (!std::ranges::all_of(solve(map).route.path, [&](Position at) { return (*field)[at] == Score{}; }))
        state.SkipWithError("the best route has a detour");
}

void frontAsItIsFound(benchmark::State& state, int side) {
    const Level map = mixedMapWith(side, EverySecond);
    while (state.KeepRunning()) {
        const auto began = std::chrono::steady_clock::now();
        std::vector<Score> heard;
        const Front front = findFront(Terrain(map), {}, [&](const Route& route) {
            heard.push_back(route.score);
            if (heard.size() == 2)
                state.counters["both_ends_ms"] =
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
                        .count();
        });
        state.counters["points"] = static_cast<double>(front.routes.size());
        state.counters["complete"] = front.complete ? 1 : 0;
        if (heard.at(1) != front.routes.at(0).score ||
            (front.complete && heard[0] != front.routes.back().score))
            state.SkipWithError("the ends differ");
    }
}

using Work = void (*)(const LevelPointer& map, const std::stop_token& stop);

/// From the request to stop until the work has ended, asked later in each iteration.
void timeToCancel(benchmark::State& state, Work work) {
    const std::array maps{std::make_shared<const Level>(mixedMapWith(maxMapSide, OncePerKind)),
                          std::make_shared<const Level>(mixedMapWith(maxMapSide, EverySecond))};
    double worst = 0;
    for (int i = 0; state.KeepRunning(); ++i) {
        std::jthread worker([&](const std::stop_token& stop) {
            try {
                work(maps[i % 2], stop);
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(1 + 6 * i * i));
        worst = std::max(worst, millisecondsOf([&] { worker = {}; }));
    }
    state.counters["worst_ms"] = worst;
}

void route(const LevelPointer& map, const std::stop_token& stop) {
    std::ignore = ui::analyse(map, stop);
}

void front(const LevelPointer& map, const std::stop_token& stop) {
    std::ignore = findFront(*map, {stop});
}

void removals(const LevelPointer& map, const std::stop_token& stop) {
    std::ignore = whatIf(Terrain(*map, stop), {stop});
}

void heatmaps(const LevelPointer& map, const std::stop_token& stop) {
    const Terrain terrain(*map, stop);
    std::ignore = earliestArrivalField(terrain, {stop});
    std::ignore = leastDamageField(terrain, {stop});
}

void detour(const LevelPointer& map, const std::stop_token& stop) {
    std::ignore = detourField(Terrain(*map, stop), {stop});
}

BENCHMARK_CAPTURE(whatIfOfEveryPiece, oncePerKindSafest, OncePerKind, Safest)->Iterations(2);
BENCHMARK_CAPTURE(whatIfOfEveryPiece, oncePerKindFastest, OncePerKind, Fastest)->Iterations(2);
BENCHMARK_CAPTURE(whatIfOfEveryPiece, everySecondSafest, EverySecond, Safest)->Iterations(2);
BENCHMARK_CAPTURE(whatIfOfEveryPiece, everySecondFastest, EverySecond, Fastest)->Iterations(2);
BENCHMARK_CAPTURE(detourHeatmap, 1296, 1296, OncePerKind)->Iterations(2);
BENCHMARK_CAPTURE(detourHeatmap, 2592, 2592, OncePerKind)->Iterations(2);
BENCHMARK_CAPTURE(detourHeatmap, 1296EverySecond, 1296, EverySecond)->Iterations(2);
BENCHMARK_CAPTURE(frontAsItIsFound, 100, 100)->Iterations(1);
BENCHMARK_CAPTURE(frontAsItIsFound, 316, 316)->Iterations(1);
BENCHMARK_CAPTURE(timeToCancel, route, route)->Iterations(12);
BENCHMARK_CAPTURE(timeToCancel, front, front)->Iterations(18);
BENCHMARK_CAPTURE(timeToCancel, whatIf, removals)->Iterations(18);
BENCHMARK_CAPTURE(timeToCancel, heatmaps, heatmaps)->Iterations(14);
BENCHMARK_CAPTURE(timeToCancel, detour, detour)->Iterations(18);

} // namespace
} // namespace dunzou::bench
