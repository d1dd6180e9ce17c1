// The library by itself.

#include "tests/benchmarks/workloads.h"
#include "ui/solving/analysis.h"

#include <thread>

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

/// From the request to stop until the editor's analysis has ended, asked later in each iteration.
void timeToCancel(benchmark::State& state, DamageRule rule) {
    Level map = scatteredMap(maxMapSide, mixedMap);
    map.rules.damage = rule;
    const auto shared = std::make_shared<const Level>(std::move(map));
    double worst = 0;
    for (std::chrono::milliseconds delay(1); state.KeepRunning(); delay += std::chrono::milliseconds(13)) {
        std::jthread worker([&](const std::stop_token& stop) {
            try {
                std::ignore = ui::analyse(shared, stop);
            } catch (const Cancelled&) {
                return;
            }
        });
        std::this_thread::sleep_for(delay);
        worst = std::max(worst, millisecondsOf([&] { worker = {}; }));
    }
    state.counters["worst_ms"] = worst;
}

BENCHMARK_CAPTURE(wholeFront, oncePerKind, DamageRule::OncePerKind)->Iterations(30);
BENCHMARK_CAPTURE(wholeFront, everySecond, DamageRule::EverySecond)->Iterations(30);
BENCHMARK_CAPTURE(timeToCancel, oncePerKind, DamageRule::OncePerKind)->Iterations(25);
BENCHMARK_CAPTURE(timeToCancel, everySecond, DamageRule::EverySecond)->Iterations(25);

} // namespace
} // namespace dunzou::bench
