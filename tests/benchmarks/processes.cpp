// The whole `dunzou-cli solve` process: start-up, reading, solving and printing.

#include "solver/formats/file_io.h"
#include "solver/judge/check.h"
#include "solver/judge/generate.h"
#include "solver/judge/layouts.h"
#include "tests/benchmarks/workloads.h"

namespace dunzou::bench {
namespace {

void againstTextbook(benchmark::State& state, Format format, int caseCount, const char* textbook) {
    const int side = infoOf(format).judge->longestSide;
    Random random(1);
    const Cases cases = generate({format, Style::Scatter, Size{side, side}, caseCount}, random);
    const InputFile input(cases, format);
    input.runThrough({textbook, {}});
    const QByteArray theirs = input.lastOutput();
    sideBySide(state, [&] { input.runThrough(ourSolver()); },
               {{"textbook", [&] { input.runThrough({textbook, {}}); }}});
    if (statedAnswers(format, viewOf(theirs)) != statedAnswers(format, viewOf(input.lastOutput())))
        state.SkipWithError("the answers differ");
}

InputFile largeInput(int side, Format format) {
    return {
        {std::make_shared<const Map>(scatteredMap(side, format == Format::Hdu3442 ? towerMap : monsterMap))},
        format};
}

void scaling(benchmark::State& state, Format format) {
    const InputFile small = largeInput(1024, format);
    const InputFile large = largeInput(4096, format);
    sideBySide(state, [&] { small.runThrough(ourSolver()); },
               {{"4096", [&] { large.runThrough(ourSolver()); }}});
}

void measureMemory(benchmark::State& state, const InputFile& input) {
    while (state.KeepRunning())
        input.runThrough({"time", QStringList{"-f", "%M", "-o", input.path("memory"), ourSolver().path} +
                                      ourSolver().arguments});
    state.counters["peak_MiB"] = readBytes(input.path("memory")).trimmed().toDouble() / 1024;
}

void peakMemory(benchmark::State& state, Format format) {
    measureMemory(state, largeInput(maxMapSide, format));
}

/// The longest path that there can be: eight million cells.
void peakMemoryOnSnake(benchmark::State& state) {
    Map map{{}, layout::snake({maxMapSide, maxMapSide}), {}, {}, {}};
    makeLegal(map, Format::Hdu1026);
    measureMemory(state, {{std::make_shared<const Map>(std::move(map))}, Format::Hdu1026});
}

BENCHMARK_CAPTURE(againstTextbook, hdu3442, Format::Hdu3442, 3000, TEXTBOOK_3442)->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, hdu1026, Format::Hdu1026, 1000, TEXTBOOK_1026)->Iterations(11);
BENCHMARK_CAPTURE(scaling, hdu3442, Format::Hdu3442)->Iterations(7);
BENCHMARK_CAPTURE(scaling, hdu1026, Format::Hdu1026)->Iterations(7);
BENCHMARK_CAPTURE(peakMemory, hdu3442, Format::Hdu3442)->Iterations(1);
BENCHMARK_CAPTURE(peakMemory, hdu1026, Format::Hdu1026)->Iterations(1);
BENCHMARK(peakMemoryOnSnake)->Iterations(1);

} // namespace
} // namespace dunzou::bench
