// How many wrong mutants of plain solutions the default stress test and a pack catch. A mutant is wrong if
// either of those fails it, or if a long run does. Arguments choose problems by id; `--names` also runs
// the whole diagnosis on every few wrong mutants, and prints the names to be read through.

#include "solver/io/files/read_bytes.h"
#include "solver/judge/aiming.h"
#include "solver/judge/check.h"
#include "solver/judge/pack.h"
#include "solver/judge/test_plan.h"
#include "solver/problems/answers.h"
#include "solver/stress/stress.h"
#include "tests/benchmarks/mutation.h"
#include "tests/support/files.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

using namespace dunzou;

namespace {

/// Input files with their answers, made once for all the mutants of a solution.
class Suite {
public:
    explicit Suite(const Problem& problem) : problem_(problem) {}

    void add(const Cases& cases) {
        for (const Cases& file : filesOf(cases, problem_))
            tests_.push_back({file, writeMaps(file, &problem_), judgeOutput(file, problem_)});
    }

    void addPlan(Random& random) {
        for (TestPlan plan(problem_, TestPlan::Purpose::Stress, random, {}); !plan.isDone();)
            add(plan.next().cases);
    }

    /// The size of the first input that it fails on.
    [[nodiscard]] std::optional<Size> firstFailure(const QString& program) const {
        for (const auto& [cases, input, output] : tests_) {
            const ProcessResult result =
                runProcess({program}, input, {.cpu = Duration(2), .output = 16 * mebibyte});
            if (result.end != ProcessResult::End::Finished ||
                (viewOf(result.output) != output &&
                 checkOutput(cases, problem_, viewOf(result.output)).type != Verdict::Type::Accepted))
                return largestIn(cases);
        }
        return std::nullopt;
    }

    [[nodiscard]] int size() const { return static_cast<int>(tests_.size()); }

private:
    struct Test {
        Cases cases;
        std::string input;
        std::string output;
    };

    const Problem& problem_;
    std::vector<Test> tests_;
};

/// Maps that owe nothing to the generator's layouts: each cell is drawn with odds that differ from map to
/// map.
Cases uniformMaps(const Problem& problem, int longestSide, int count, Random& random) {
    Cases cases;
    for (int tries = 0; std::ssize(cases) < count && tries < 100 * count; ++tries) {
        Level map = *generate({.problem = &problem, .longestSide = longestSide}, random).front();
        std::string bag(random.between(1, 3 * static_cast<int>(problem.legend().symbols().size())),
                        map.legend.floor());
        for (const Symbol symbol : problem.legend().symbols())
            bag.append(problem.counts.contains(symbol) ? 0 : random.pick(std::array{0, 0, 1, 1, 4}), symbol);
        for (Symbol& cell : map.cells.values())
            cell = problem.counts.contains(cell) ? cell : random.pick(bag);
        if (makeLegal(map, problem))
            cases.push_back(std::make_shared<const Level>(std::move(map)));
    }
    return cases;
}

Suite longRun(const Problem& problem) {
    Suite suite(problem);
    Random random(1000);
    for (int file = 0; file < 150; ++file)
        suite.add(uniformMaps(problem, 4 << (file % 3), casesPerFile(problem, 2) > 1 ? 30 : 3, random));
    for (int round = 0; round < 4; ++round)
        suite.addPlan(random);
    return suite;
}

struct Tally {
    int wrong = 0;
    int byStress = 0;
    int byPack = 0;

    void print(const QString& title) const {
        std::printf("%s: %d wrong; stress catches %d (%.1f%%), and a pack %d (%.1f%%)\n", qPrintable(title),
                    wrong, byStress, 100.0 * byStress / wrong, byPack, 100.0 * byPack / wrong);
        std::fflush(stdout);
    }
};

void printName(const bench::Mutant& mutant, const QString& source, const Problem& problem) {
    Contestant contestant({source});
    const Report report =
        stress(contestant, {.problem = &problem, .timeLimit = Duration(0.5)}, {.shrinkBudget = Duration(1)});
    if (report.cause || !report.solvedInstead.empty())
        std::printf("  line %d, %s\n      %s\n", mutant.line, qPrintable(mutant.change),
                    qPrintable(report.lines()[1]));
}

void measure(const QFileInfo& solution, bool printsNames, Tally& total) {
    const Problem& problem = *test::shipped(solution.baseName());
    // The default run always gets through the first plan, whatever more its five seconds allow.
    Random random(StressOptions().seed);
    Suite byDefault(problem);
    byDefault.addPlan(random);
    Suite pack(problem);
    random = Random(2);
    for (const PackedTest& test : buildPack(problem, random))
        pack.add(test.cases);
    const Suite longer = longRun(problem);

    const QTemporaryDir folder;
    const QString source = folder.filePath("a.c");
    const QString program = folder.filePath("a");
    const auto compiles = [&](const QString& text) {
        QProcess compiler;
        compiler.start("gcc", {"-O1", "-w", test::writeFile(source, text.toUtf8()), "-o", program});
        return compiler.waitForFinished() && compiler.exitCode() == 0;
    };
    const QString original = QString::fromUtf8(readBytes(solution.filePath()));
    if (!compiles(original) || byDefault.firstFailure(program) || pack.firstFailure(program) ||
        longer.firstFailure(program))
        qFatal("The solution of %s is wrong itself.", qPrintable(problem.id()));

    Tally tally;
    for (const bench::Mutant& mutant : bench::mutantsOf(original)) {
        if (!compiles(mutant.source))
            continue;
        const std::optional<Size> inStress = byDefault.firstFailure(program);
        const std::optional<Size> inPack = pack.firstFailure(program);
        const std::optional<Size> failure = inStress ? inStress
                                            : inPack ? inPack
                                                     : longer.firstFailure(program);
        if (!failure)
            continue;
        for (Tally* each : {&tally, &total})
            *each = {each->wrong + 1, each->byStress + (inStress ? 1 : 0), each->byPack + (inPack ? 1 : 0)};
        if (!inStress || !inPack)
            std::printf("  missed by %s: line %d, %s (fails at %dx%d)\n",
                        inStress ? "the pack"
                        : inPack ? "stress"
                                 : "both",
                        mutant.line, qPrintable(mutant.change), failure->rows, failure->columns);
        if (printsNames && tally.wrong % 4 == 0)
            printName(mutant, source, problem);
    }
    tally.print(QString("%1 (%2 files in stress, %3 in the pack, %4 in the long run)")
                    .arg(problem.id())
                    .arg(byDefault.size())
                    .arg(pack.size())
                    .arg(longer.size()));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QStringList ids = QCoreApplication::arguments().mid(1);
    const bool printsNames = ids.removeAll("--names") > 0;
    Tally total;
    for (const QFileInfo& solution : QDir(TEST_DATA "/../benchmarks/solutions").entryInfoList({"*.c"})) {
        if (ids.isEmpty() || ids.contains(solution.baseName()))
            measure(solution, printsNames, total);
    }
    total.print("In all");
}
