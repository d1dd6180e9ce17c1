#include "solver/judge/aiming.h"
#include "solver/judge/generate.h"
#include "tests/benchmarks/workloads.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"
#include "tests/support/textbook_solutions.h"

#include <sstream>

namespace dunzou::bench {

namespace {

constexpr std::array fourStyles{Style::Scatter, Style::Maze, Style::Caves, Style::Snake};

/// Files of the largest size and the most cases, in four styles.
std::vector<std::string> largestInputs(const Problem& problem) {
    constexpr std::size_t mostCells = 2'000'000;
    const int cases = std::min(
        mostCasesOf(problem), casesPerFile(problem, static_cast<int>(mostCells / largestOf(problem).area())));
    Random random(1);
    std::vector<std::string> inputs;
    inputs.reserve(fourStyles.size());
    for (const Style style : fourStyles)
        inputs.push_back(writeMaps(generate({&problem, style, largestOf(problem), cases}, random), &problem));
    return inputs;
}

std::string answersOf(const test::TextbookSolution& textbook, std::span<std::string> inputs) {
    std::ostringstream out;
    for (std::string& input : inputs) {
        std::FILE* const in = fmemopen(input.data(), input.size(), "r");
        textbook.solve(in, out);
        std::fclose(in);
    }
    return out.str();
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
    sideBySide(state, answerOurs, {{"textbook", [&] { theirs = answersOf(textbook, inputs); }}});
    if (ours != theirs)
        state.SkipWithError("the answers differ");
}

/// The whole command line, on one file of so many tiny cases that they outweigh its start.
void movesManyCases(benchmark::State& state, const test::TextbookSolution& textbook) {
    constexpr int casesOfEachStyle = 5'000;
    const Problem* problem = test::shipped(textbook.id);
    Random random(1);
    Cases cases;
    for (const Style style : fourStyles)
        std::ranges::move(generate({problem, style, largestOf(*problem), casesOfEachStyle}, random),
                          std::back_inserter(cases));
    const InputFile file(cases, problem);
    std::string text = writeMaps(cases, problem);
    std::string theirs;
    sideBySide(state, [&] { file.runThrough({ourSolver().path, {"solve", "--format", textbook.id}}); },
               {{"textbook", [&] { theirs = answersOf(textbook, {&text, 1}); }}});
    if (viewOf(file.lastOutput()) != theirs)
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
        if (const std::string_view id = textbook.id; id == "ccc08s3" || id == "hdu2102")
            benchmark::RegisterBenchmark(("movesManyCases/" + std::string(textbook.id)).c_str(),
                                         movesManyCases, textbook)
                ->Iterations(9);
        benchmark::RegisterBenchmark(("movesMemory/" + std::string(textbook.id)).c_str(), movesMemory,
                                     textbook.id)
            ->Iterations(1);
    }
    return true;
}();

} // namespace

} // namespace dunzou::bench
