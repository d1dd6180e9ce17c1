// The whole `dunzou-cli solve` process: start-up, reading, solving and printing.

#include "solver/files/file_io.h"
#include "solver/judge/check.h"
#include "solver/judge/generate.h"
#include "solver/judge/layouts.h"
#include "solver/judge/legality.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/files.h"

namespace dunzou::bench {
namespace {

using test::hdu1026;
using test::hdu3442;

void againstTextbook(benchmark::State& state, const Problem* problem, int caseCount, const char* textbook) {
    const int side = static_cast<int>(problem->ranges.at("rows").most);
    Random random(1);
    const Cases cases = generate({problem, Style::Scatter, Size{side, side}, caseCount}, random);
    const InputFile input(cases, problem);
    input.runThrough({textbook, {}});
    const QByteArray theirs = input.lastOutput();
    sideBySide(state, [&] { input.runThrough(ourSolver()); },
               {{"textbook", [&] { input.runThrough({textbook, {}}); }}});
    if (statedAnswers(*problem, viewOf(theirs)) != statedAnswers(*problem, viewOf(input.lastOutput())))
        state.SkipWithError("the answers differ");
}

InputFile largeInput(int side, const Problem* problem) {
    return {{std::make_shared<const Level>(scatteredMap(side, problem == hdu3442() ? towerMap : monsterMap))},
            problem};
}

void scaling(benchmark::State& state, const Problem* problem) {
    const InputFile small = largeInput(1024, problem);
    const InputFile large = largeInput(4096, problem);
    sideBySide(state, [&] { small.runThrough(ourSolver()); },
               {{"4096", [&] { large.runThrough(ourSolver()); }}});
}

void measureMemory(benchmark::State& state, const InputFile& input) {
    while (state.KeepRunning())
        input.runThrough({"time", QStringList{"-f", "%M", "-o", input.path("memory"), ourSolver().path} +
                                      ourSolver().arguments});
    state.counters["peak_MiB"] = readBytes(input.path("memory")).trimmed().toDouble() / 1024;
}

void peakMemory(benchmark::State& state, const Problem* problem) {
    measureMemory(state, largeInput(maxMapSide, problem));
}

/// The longest path that there can be: eight million cells.
void peakMemoryOnSnake(benchmark::State& state) {
    Level map{{}, layout::snake({maxMapSide, maxMapSide}), {}, {}, {}};
    makeLegal(map, *hdu1026());
    measureMemory(state, {{std::make_shared<const Level>(std::move(map))}, hdu1026()});
}

BENCHMARK_CAPTURE(againstTextbook, hdu3442, hdu3442(), 3000, TEXTBOOK_3442)->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, hdu1026, hdu1026(), 1000, TEXTBOOK_1026)->Iterations(11);
BENCHMARK_CAPTURE(scaling, hdu3442, hdu3442())->Iterations(7);
BENCHMARK_CAPTURE(scaling, hdu1026, hdu1026())->Iterations(7);
BENCHMARK_CAPTURE(peakMemory, hdu3442, hdu3442())->Iterations(1);
BENCHMARK_CAPTURE(peakMemory, hdu1026, hdu1026())->Iterations(1);
BENCHMARK(peakMemoryOnSnake)->Iterations(1);

} // namespace
} // namespace dunzou::bench
