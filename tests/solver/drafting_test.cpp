// New Problem's search for the reading of a sample.

#include "solver/judge/drafting/interpret.h"
#include "solver/judge/generate.h"
#include "solver/judge/validate.h"
#include "solver/package/package_tests.h"
#include "solver/problems/answers.h"
#include "tests/support/files.h"

#include <QDir>

using namespace dunzou;
using namespace dunzou::test;

namespace {

Problem problemOf(const Interpretation& reading) {
    return parseProblem(problemFileOf(reading.draft));
}

/// What a program's output depends on; the sentence for no route is left out, since few samples show it.
std::pair<Status, std::int64_t> answerTo(const Level& map, const Problem& problem) {
    const Solution solution = solve(map);
    const bool isSolved = solution.status == Status::Solved;
    return {isSolved ? Status::Solved : Status::Unreachable,
            isSolved && problem.output.states(Slot::Cost) ? solution.route.score.seconds : 0};
}

/// Whether the reading answers the real problem's cases rightly, as far as they have only the sample's
/// symbols.
bool isRight(const Interpretation& reading, const Problem& real, const QString& sample) {
    ProblemDraft draft = reading.draft;
    draft.count = real.count;
    draft.cases = {1, 1};
    for (ProblemDraft::Line& line : draft.lines) {
        for (ProblemDraft::Number& number : line)
            number.range = {1, 1'000'000};
    }
    const Problem guessed = parseProblem(problemFileOf(draft));
    Random random(1);
    for (int compared = 0; compared < 300;) {
        Level map = *generate({.problem = &real, .longestSide = 7}, random).front();
        for (Symbol& cell : map.cells.values())
            cell = sample.contains(cell) ? cell : map.legend.floor();
        const bool hasOneOfEachEnd =
            std::ranges::all_of(real.endSymbols(true) + real.endSymbols(false),
                                [&](Symbol end) { return std::ranges::count(map.cells.values(), end) == 1; });
        if (!hasOneOfEachEnd || !makeLegal(map, real))
            continue;
        const ReadResult read = readMaps(writeMaps(casesOf({map}), &real), {.format = &guessed});
        if (read.error || answerTo(*read.file.cases.front(), guessed) != answerTo(map, real))
            return false;
        ++compared;
    }
    return true;
}

/// The place of the right reading, from 1; 0 if it is not offered.
int placeOfRightReading(const QString& path, const Problem& real) {
    const QString input = QString::fromUtf8(readBytes(path));
    const auto readings = interpretSample(input, QString::fromUtf8(readBytes(path.chopped(2) + "out")));
    const auto right = std::ranges::find_if(
        readings, [&](const Interpretation& each) { return each.givesOutput && isRight(each, real, input); });
    return right == readings.end() ? 0 : static_cast<int>(right - readings.begin()) + 1;
}

} // namespace

class DraftingTest : public QObject {
    Q_OBJECT

private slots:
    void theShapeOfEveryCaseIsFound() {
        const QDir folder(dataFile("problems"));
        for (const QString& name : folder.entryList({"*.1.in"})) {
            const Problem& problem = *shipped(name.section('.', 0, 0));
            const auto readings = interpretSample(QString::fromUtf8(readBytes(folder.filePath(name))), {});
            QVERIFY2(readings.size() == 1 && !readings.front().givesOutput, qPrintable(name));
            const ProblemDraft& draft = readings.front().draft;
            QCOMPARE(draft.lines.size(), problem.input.size());
            QVERIFY2(draft.count == problem.count || problem.count == Problem::Count::UntilEnd,
                     qPrintable(name));
        }
    }

    /// These are all whose samples we have, and that use no more than walls, costs, keys and a gauge.
    void fourInFiveOfficialSamplesAreReadRightly() {
        REQUIRE_PUBLIC_DATA();
        const QStringList ids{"arc005c", "boj1194", "boj1261", "boj14442", "boj17836",
                              "boj2206", "boj2665", "boj4485", "cses1193", "hdu1026",
                              "hdu1072", "hdu1242", "hdu1429", "hdu1885",  "poj2312"};
        QStringList missed;
        for (const QString& id : ids) {
            if (const int place =
                    placeOfRightReading(publicFile("judge-samples/" + id + ".in"), *shipped(id));
                place < 1 || place > 3)
                missed << id;
        }
        QVERIFY2(5 * missed.size() <= ids.size(), qPrintable(missed.join(' ')));
    }

    void theOutputDecidesWhatASymbolMeans() {
        const QString input = "3 5\nS.~.T\n.###.\n.....\n";
        for (const auto& [output, piece] :
             {std::pair{"5\n", Piece{.cost = 2}}, {"8\n", Piece{.wall = true}}, {"6\n", Piece{.cost = 3}}}) {
            const Interpretation first = interpretSample(input, output).front();
            QVERIFY2(first.givesOutput && first.draft.pieces.at('~') == piece,
                     qPrintable(first.phrases.join(';')));
        }
        QVERIFY(!interpretSample(input, "999\n").front().givesOutput);
        QVERIFY(interpretSample("no map here\n", "1\n").empty());
    }

    void sentencesOfSeveralLinesAreGuessed() {
        const Problem problem = problemOf(
            interpretSample("2\n2 3\nS#T\n.#.\n1 3\nS.T\n", "Case 1:\nNo way.\nCase 2:\nIt takes 2 steps\n")
                .front());
        QCOMPARE(judgeOutput(readMaps("2\n1 2\nTS\n1 3\nT#S\n", {.format = &problem}).file.cases, problem),
                 "Case 1:\nIt takes 1 steps\nCase 2:\nNo way.\n");
    }

    /// A program that counts on the wall needs no bounds, and would be blamed on any map without it.
    void aWallAllRoundIsPromisedAndKeptWhole() {
        const std::string sample = "4 6\n######\n#S#.T#\n#....#\n######\n";
        const Problem problem = problemOf(interpretSample(QString::fromStdString(sample), "5\n").front());
        QCOMPARE(problem.frame, '#');
        QCOMPARE(problem.ranges.at("columns"), (Range{3, 6}));

        PackageRequest request;
        request.problem = &problem;
        const PackageTests tests(request, {});
        QCOMPARE(tests.samples.front().input.toStdString(), sample);
        QVERIFY(tests.secretCases.size() > 10);
        for (const PackedTest& test : tests.secretCases) {
            const Level& map = *test.cases.front();
            QVERIFY(!validateInput(writeMaps(test.cases, &problem), &problem));
            QVERIFY(!map.size().hasOnEdge(*map.goal));
        }
    }
};

QTEST_GUILESS_MAIN(DraftingTest)
#include "drafting_test.moc"
