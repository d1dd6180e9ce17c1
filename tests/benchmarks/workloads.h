#pragma once

#include "solver/analysis/what_if.h"
#include "solver/io/formats/format.h"
#include "solver/stress/process.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace dunzou::bench {

struct Densities {
    int walls = 0; ///< All in percent.
    int towers = 0;
    int monsters = 0;
};

/// A scattered map whose corners are joined.
[[nodiscard]] Level scatteredMap(int side, Densities densities, int seed = 1);

inline constexpr Densities monsterMap{15, 0, 25};
inline constexpr Densities towerMap{15, 3, 0};
inline constexpr Densities mixedMap{15, 3, 25};

/// Tries some of the pieces that are listed, and some cells at random, by a solve each.
[[nodiscard]] bool agreesWithSolving(const Level& map, const WhatIf& result);

template <class Work>
[[nodiscard]] double millisecondsOf(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
}

[[nodiscard]] double median(std::vector<double> values);

/// Runs ours and each rival in turn in every iteration, and reports their median times and the ratios.
using Contestant = std::pair<std::string, std::function<void()>>;
void sideBySide(benchmark::State& state, const std::function<void()>& ours,
                const std::vector<Contestant>& rivals);

/// Cases in a file, to be run through whole programs.
class InputFile {
public:
    InputFile(const Cases& cases, Format format);

    /// With the file on standard input and standard output going to another.
    void runThrough(const Program& program) const;
    [[nodiscard]] QByteArray lastOutput() const;
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }

private:
    QTemporaryDir folder_;
};

[[nodiscard]] Program ourSolver();

} // namespace dunzou::bench
