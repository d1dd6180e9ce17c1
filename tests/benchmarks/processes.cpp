// The whole `dunzou-cli solve` process: start-up, reading, solving and printing.

#include "solver/judge/check.h"
#include "solver/judge/generate.h"
#include "solver/judge/layouts.h"
#include "solver/judge/legality.h"
#include "solver/problems/map_files.h"
#include "solver/search/solve.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"

#include <list>

namespace dunzou::bench {
namespace {

using test::hdu1026;
using test::hdu3442;

/// There is a file for each style, and their times are added.
void againstTextbook(benchmark::State& state, const QString& id, int caseCount,
                     const std::vector<Style>& styles = {Style::Scatter}) {
    const Problem* problem = test::shipped(id);
    const Program textbook{TEXTBOOKS + id.mid(3), {}};
    const Program ours{ourSolver().path, {"solve", "--format", id}};
    Random random(1);
    std::list<InputFile> inputs;
    for (const Style style : styles)
        inputs.emplace_back(generate({problem, style, largestOf(*problem), caseCount}, random), problem);
    const auto runAll = [&](const Program& program) {
        for (const InputFile& input : inputs)
            input.runThrough(program);
    };
    sideBySide(state, [&] { runAll(ours); }, {{"textbook", [&] { runAll(textbook); }}});
    for (const InputFile& input : inputs) {
        const auto answers = statedAnswers(*problem, viewOf(input.lastOutput()));
        input.runThrough(textbook);
        if (answers != statedAnswers(*problem, viewOf(input.lastOutput())))
            state.SkipWithError("the answers differ");
    }
}

void everySecondAgainstPlain(benchmark::State& state) {
    Level map = scatteredMap(1024, mixedMap);
    const InputFile input(test::casesOf({map}), gridFormat());
    sideBySide(state, [&] { input.runThrough(ourSolver()); },
               {{"every_second",
                 [&] { input.runThrough({ourSolver().path, {"solve", "--damage", "every-second"}}); }}});
    input.runThrough({ourSolver().path, {"solve", "--damage", "every-second"}});
    map.rules.damage = DamageRule::EverySecond;
    if (!input.lastOutput().contains("damage " + QByteArray::number(solve(map).route.score.damage) + ','))
        state.SkipWithError("the answers differ");
}

/// A file of the largest size that is one line of a single character.
void refuseLongLine(benchmark::State& state, char character) {
    const QTemporaryDir folder;
    const QString path = test::writeFile(folder.filePath("line"), QByteArray(maxFileBytes, character));
    while (state.KeepRunning()) {
        if (test::cli({"solve", path}).exitCode != 2)
            state.SkipWithError("it was not refused");
    }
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

BENCHMARK_CAPTURE(againstTextbook, hdu3442, "hdu3442", 3000)->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, hdu1026, "hdu1026", 1000)->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, hdu1429, "hdu1429", 1000)->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, hdu1429Extremes, "hdu1429", 1000, {Style::Extremes})->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, boj2206, "boj2206", 1,
                  {Style::Scatter, Style::Maze, Style::Rooms, Style::Caves})
    ->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, abc184e, "abc184e", 1,
                  {Style::Scatter, Style::Maze, Style::Rooms, Style::Caves})
    ->Iterations(11);
BENCHMARK_CAPTURE(againstTextbook, uva11624, "uva11624", 10)->Iterations(11);
BENCHMARK(everySecondAgainstPlain)->Iterations(21);
BENCHMARK_CAPTURE(refuseLongLine, dots, '.')->Iterations(2)->UseRealTime();
BENCHMARK_CAPTURE(refuseLongLine, digits, '1')->Iterations(2)->UseRealTime();
BENCHMARK_CAPTURE(refuseLongLine, letters, 'z')->Iterations(2)->UseRealTime();
BENCHMARK_CAPTURE(refuseLongLine, spaces, ' ')->Iterations(2)->UseRealTime();
BENCHMARK_CAPTURE(scaling, hdu3442, hdu3442())->Iterations(7);
BENCHMARK_CAPTURE(scaling, hdu1026, hdu1026())->Iterations(7);
BENCHMARK_CAPTURE(peakMemory, hdu3442, hdu3442())->Iterations(1);
BENCHMARK_CAPTURE(peakMemory, hdu1026, hdu1026())->Iterations(1);
BENCHMARK(peakMemoryOnSnake)->Iterations(1);

} // namespace
} // namespace dunzou::bench
