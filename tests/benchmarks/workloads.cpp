#include "tests/benchmarks/workloads.h"

#include "solver/analysis/random.h"
#include "solver/analysis/what_if.h"
#include "tests/support/files.h"

#include <QProcess>

namespace dunzou::bench {

Level scatteredMap(int side, Densities densities, int seed) {
    Random random(seed);
    Level map = Level::blank({side, side});
    for (Symbol& cell : map.cells.values()) {
        const int draw = random.between(1, 100);
        if (draw <= densities.walls)
            cell = '#';
        else if (draw <= densities.walls + densities.towers)
            cell = static_cast<Symbol>('A' + random.between(0, 4));
        else if (draw <= densities.walls + densities.towers + densities.monsters)
            cell = static_cast<Symbol>('0' + random.between(1, 9));
    }
    map.start = {0, 0};
    map.goal = map.size().lastCell();
    map.cells[*map.start] = map.cells[*map.goal] = '.';
    for (const Position at : fewestCellsToClear(Terrain(map)))
        map.cells[at] = '.';
    return map;
}

bool agreesWithSolving(const Level& map, const WhatIf& result) {
    constexpr std::size_t samples = 10;
    Random random(1);
    for (std::size_t i = 0; i < 2 * samples; ++i) {
        const Position at = i < samples && !result.removals.empty()
                                ? result.removals[i * result.removals.size() / samples].at
                                : random.position(map.size());
        Level without = map;
        without.cells[at] = map.cells[at] == '#' ? '#' : '.';
        const auto listed = std::ranges::find(result.removals, at, &Removal::at);
        if (Answer::of(solve(without)) !=
            (listed == result.removals.end() ? result.baseline : listed->answer))
            return false;
    }
    return true;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void sideBySide(benchmark::State& state, const std::function<void()>& ours,
                const std::vector<Contestant>& rivals) {
    std::vector<double> ourTimes;
    std::map<std::string, std::vector<double>> rivalTimes;
    while (state.KeepRunning()) {
        for (const auto& [name, run] : rivals)
            rivalTimes[name].push_back(millisecondsOf(run));
        ourTimes.push_back(millisecondsOf(ours));
    }
    state.counters["ours_ms"] = median(ourTimes);
    for (const auto& [name, times] : rivalTimes) {
        state.counters[name + "_ms"] = median(times);
        state.counters[name + "_ratio"] = median(times) / median(ourTimes);
    }
}

InputFile::InputFile(const Cases& cases, Format format) {
    test::writeFile(path("input"), QByteArray::fromStdString(writeMaps(cases, format)));
}

void InputFile::runThrough(const Program& program) const {
    // Truncating a file that has just been written makes some file systems wait for the disk.
    QFile::remove(path("output"));
    QProcess process;
    process.setStandardInputFile(path("input"));
    process.setStandardOutputFile(path("output"));
    process.start(program.path, program.arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("%s failed", qPrintable(program.path));
}

QByteArray InputFile::lastOutput() const {
    return readBytes(path("output"));
}

Program ourSolver() {
    return {DUNZOU_CLI, {"solve"}};
}

} // namespace dunzou::bench
