#include "solver/judge/aiming.h"
#include "solver/judge/generate.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"
#include "tests/support/textbook_solutions.h"

#include <sstream>

namespace dunzou::bench {

namespace {

/// Files of the largest size and the most cases, in four styles.
std::vector<std::string> largestInputs(const Problem& problem) {
    constexpr std::size_t mostCells = 2'000'000;
    const int cases = std::min(
        mostCasesOf(problem), casesPerFile(problem, static_cast<int>(mostCells / largestOf(problem).area())));
    Random random(1);
    std::vector<std::string> inputs;
    for (const Style style : {Style::Scatter, Style::Maze, Style::Caves, Style::Snake})
        inputs.push_back(writeMaps(generate({&problem, style, largestOf(problem), cases}, random), &problem));
    return inputs;
}

/// From the input's text to the output's, on one core and without starting a process.
void movesAgainstTextbook(benchmark::State& state, const test::TextbookSolution& textbook) {
    const Problem& problem = *test::shipped(textbook.id);
    std::vector<std::string> inputs = largestInputs(problem);
    std::string ours;
    std::string theirs;
    const auto answerOurs = [&] {
        ours.clear();
        for (const std::string& input : inputs)
            ours += judgeOutput(readMaps(input, {.format = &problem}).file.cases, problem);
    };
    const auto answerTheirs = [&] {
        std::ostringstream out;
        for (std::string& input : inputs) {
            std::FILE* const in = fmemopen(input.data(), input.size(), "r");
            textbook.solve(in, out);
            std::fclose(in);
        }
        theirs = out.str();
    };
    sideBySide(state, answerOurs, {{"textbook", answerTheirs}});
    if (ours != theirs)
        state.SkipWithError("the answers differ");
}

/// The peak of the whole command line.
void movesMemory(benchmark::State& state, const char* id) {
    const QTemporaryDir folder;
    double most = 0;
    while (state.KeepRunning()) {
        for (const std::string& input : largestInputs(*test::shipped(id))) {
            const QString path = test::writeFile(folder.filePath("in"), QByteArray::fromStdString(input));
            const test::CliRun run = test::runProgram(
                "/usr/bin/time", {"-f", "%M", ourSolver().path, "solve", "--format", id, path});
            most = std::max(most, run.err.toDouble() / 1024);
        }
    }
    state.counters["peak_MiB"] = most;
}

[[maybe_unused]] const bool areRegistered = [] {
    for (const test::TextbookSolution& textbook : test::textbookSolutions()) {
        benchmark::RegisterBenchmark(("movesAgainstTextbook/" + std::string(textbook.id)).c_str(),
                                     movesAgainstTextbook, textbook)
            ->Iterations(9);
        benchmark::RegisterBenchmark(("movesMemory/" + std::string(textbook.id)).c_str(), movesMemory,
                                     textbook.id)
            ->Iterations(1);
    }
    return true;
}();

} // namespace

} // namespace dunzou::bench
