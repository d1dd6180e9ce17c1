#include "solver/judge/aiming.h"
#include "solver/judge/check.h"
#include "solver/judge/generate.h"
#include "solver/judge/validate.h"
#include "solver/rules/traits.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/textbook_solutions.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace dunzou;
using namespace dunzou::test;

namespace {

/// The file's `.out` is accepted, and is what we print unless the route is the program's choice.
void compareWithAnswer(const QString& path, const Problem& problem) {
    const ReadResult result = readMapFile(path, {.format = &problem});
    QVERIFY2(!result.error, qPrintable(result.error.value_or(Diagnostic{}).located(path)));
    const QByteArray theirs = readBytes(path.chopped(2) + "out").replace("\r\n", "\n").trimmed();
    const std::string ours = judgeOutput(result.file.cases, problem);
    for (const std::string_view output : {viewOf(theirs), std::string_view(ours)}) {
        const Verdict verdict = checkOutput(result.file.cases, problem, output);
        QVERIFY2(verdict.type == Verdict::Type::Accepted, qPrintable(path + ": " + verdict.message()));
    }
    QVERIFY2(problem.output.statesRoute() || QByteArray::fromStdString(ours).trimmed() == theirs,
             qPrintable(path));
}

/// For files that are named after their problems. Gives their number.
qsizetype compareFolder(const QDir& folder) {
    const QStringList names = folder.entryList({"*.in"});
    for (const QString& name : names)
        compareWithAnswer(folder.filePath(name), *shipped(name.section('.', 0, 0)));
    return names.size();
}

Cases smallCases(const Problem& problem, Style style, Random& random) {
    return generateIfPossible(
        {.problem = &problem, .style = style, .cases = casesPerFile(problem, 4), .longestSide = 8}, random);
}

const QByteArray sound = R"({"format": "dunzou-problem", "version": 1, "id": "mine", "cases": "one",
"input": ["rows columns", "grid"], "ranges": {"rows": [1, 9], "columns": [1, 9]},
"pieces": {".": {}, "#": {"wall": true}, "S": {"start": true}, "T": {"goal": true}},
"found": "{cost}", "none": "-1"})";

} // namespace

class ProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void theTrickyCasesGiveTheirAnswers() { QCOMPARE(compareFolder(dataFile("problems")), 55); }

    void numbersAreSpelledAlikeWithAndWithoutTheTable() {
        std::string expected;
        const std::string written = TextSink::collect([&](TextSink& out) {
            for (std::int64_t number = -2; number < 5000; ++number) {
                out << number;
                expected += std::to_string(number);
            }
        });
        QVERIFY(written == expected);
    }

    void everyProblemHasATitleAndIsFoundByItsOtherIds() {
        for (const Problem* problem : allProblems()) {
            QVERIFY2(!problem->title().section(", ", 1).isEmpty(), qPrintable(problem->id()));
            QVERIFY2(!problem->id().startsWith("boj") || !problem->originalTitle.isEmpty(),
                     qPrintable(problem->id()));
            for (const QString& id : problem->otherIds)
                QCOMPARE(formatNamed(id), problem);
        }
        QCOMPARE(shipped("zoj1649")->longTitle(), "HDU 1242, Rescue · also zoj1649");
    }

    void anIconIsKeptInADocumentAndChangesNoRule() {
        const Cases cases = readMaps("1 3\nrxa\n", {.format = shipped("hdu1242")}).file.cases;
        const Level saved = *readMaps(writeMaps(cases, dunzouFormat())).file.cases.front();
        QCOMPARE(saved.legend['x'].icon, "guard");
        QVERIFY(actAlike(saved.legend['x'], {.cost = 2}));
    }

    void theOfficialSamplesGiveTheirAnswers() {
        REQUIRE_PUBLIC_DATA();
        QVERIFY(compareFolder(publicFile("judge-samples")) > 20);
    }

    void theSamplesOfOtherMovesGiveTheirAnswers() {
        REQUIRE_PUBLIC_DATA();
        const QDir folder(publicFile("new-samples"));
        for (const TextbookSolution& textbook : textbookSolutions()) {
            const QStringList names = folder.entryList({textbook.id + QString(".*in")});
            QVERIFY2(!names.isEmpty(), textbook.id);
            for (const QString& name : names)
                compareWithAnswer(folder.filePath(name), *shipped(textbook.id));
        }
    }

    /// The textbook solutions know nothing of the problem files, so they check their layouts too.
    void otherMovesAgreeWithTextbookSolutions() {
        QTemporaryFile file;
        QVERIFY(file.open());
        for (const auto& [id, solve] : textbookSolutions()) {
            const Problem& problem = *shipped(id);
            Random random(3);
            for (int round = 0; round < 300 / thinning; ++round) {
                const Cases cases =
                    smallCases(problem, round % 3 == 0 ? Style::Maze : Style::Scatter, random);
                if (cases.empty())
                    continue;
                const QByteArray input = QByteArray::fromStdString(writeMaps(cases, &problem));
                file.resize(0);
                QVERIFY(file.write(input) > 0 && file.flush());
                std::FILE* const in = std::fopen(QFile::encodeName(file.fileName()), "r");
                std::ostringstream output;
                solve(in, output);
                std::fclose(in);
                QVERIFY2(judgeOutput(cases, problem) == output.str(), id + ('\n' + input));
            }
        }
    }

    void aFirstVersionKeepsItsOwnNamesForNumbers() {
        const Problem problem =
            parseProblem(viewOf(QByteArray(sound).replace("rows columns", "rows columns floors facing")));
        const Level map = *readMaps("1 2 7 9\nST\n", {.format = &problem}).file.cases.front();
        QVERIFY(map.size() == (Size{1, 2}) && map.fields.at("floors") == 7 && map.fields.at("facing") == 9);
    }

    void faultsInTheNewLayoutsAreNamed() {
        const auto errorOf = [](const char* id, std::string_view input) {
            return readMaps(input, {.format = shipped(id)}).error.value_or(Diagnostic{}).located("");
        };
        QCOMPARE(errorOf("boj7562", "1\n4\n0 0\n4 1\n"),
                 ":4:1: row 4, column 1 lies outside the 4×4 map; they count from 0");
        QCOMPARE(errorOf("boj1726", "1 1\n0\n1 1 5\n1 1 1\n"),
                 ":3:5: 5 is no facing; this problem has 1, 2, 3, 4");
        QCOMPARE(errorOf("boj6087", "3 1\nCCC\n"), ":2:3: a second goal; the first is at (0,1)");
        QCOMPARE(errorOf("poj2251", "99 99 1\n"),
                 ":1:1: the map is past the limit of 4096 rows on all its floors");
        QVERIFY(
            validateInput("2 2\n1 1\n1 1\n..\n..\n", shipped("abc176d"))->message.contains("share the cell"));
        QVERIFY(
            validateInput("1\n1 2 5\n.S\n\n.P\n", shipped("hdu2102"))->message.contains("top left corner"));
    }

    void theCsesTestsGiveTheirAnswers() {
        REQUIRE_PUBLIC_DATA();
        REQUIRE_PROGRAM("unzip");
        for (const QString id : {"cses1193", "cses1194"}) {
            const QTemporaryDir folder;
            QCOMPARE(
                QProcess::execute("unzip", {"-q", publicFile("cses/" + id + ".zip"), "-d", folder.path()}),
                0);
            const QStringList names = QDir(folder.path()).entryList({"*.in"});
            QVERIFY(names.size() > 10);
            for (const QString& name : names)
                compareWithAnswer(folder.filePath(name), *shipped(id));
        }
    }

    void madeUpCasesAreLegalAndSurviveEveryConversion_data() { addEveryProblem(); }

    void madeUpCasesAreLegalAndSurviveEveryConversion() {
        QFETCH(QString, id);
        const Problem& problem = *shipped(id);
        Random random(1);
        int made = 0;
        for (const Style style :
             {Style::Scatter, Style::Maze, Style::Rooms, Style::Caves, Style::Snake, Style::NoRoute}) {
            const Cases cases = smallCases(problem, style, random);
            if (cases.empty())
                continue;
            ++made;
            const std::string text = writeMaps(cases, &problem);
            QVERIFY2(!validateInput(text, &problem), text.c_str());
            QVERIFY2(haveSameMaps(readMaps(text, {.format = &problem}).file.cases, cases), text.c_str());
            QCOMPARE(checkOutput(cases, problem, judgeOutput(cases, problem)).type, Verdict::Type::Accepted);
            const Cases viaDocument = readMaps(writeMaps(cases, dunzouFormat())).file.cases;
            QVERIFY(canHold(&problem, viaDocument));
            QCOMPARE(writeMaps(viaDocument, &problem), text);
        }
        QVERIFY(made >= 4);
    }

    void untidyInputGivesTheSameMaps_data() { addEveryProblem(); }

    void untidyInputGivesTheSameMaps() {
        QFETCH(QString, id);
        const Problem& problem = *shipped(id);
        Random random(2);
        const Cases cases = smallCases(problem, Style::Rooms, random);
        const QByteArray clean = QByteArray::fromStdString(writeMaps(cases, &problem));
        for (const QByteArray& text : QByteArrayList{
                 "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", " \r\n"),
                 QByteArray(clean).replace("\n", "\n\n\t"), "Sample Input\n" + clean + "Sample Output\n",
                 "```\n" + clean + "```", QByteArray(clean).replace('\n', ' ')}) {
            const ReadResult result = readMaps(viewOf(text), {.format = &problem});
            QVERIFY2(!result.error && haveSameMaps(result.file.cases, cases), text);
            QVERIFY(validateInput(viewOf(text), &problem));
        }
    }

    void routesAreCheckedAgainstEveryMechanic() {
        const auto verdictOn = [](const char* id, std::string_view input, std::string_view output) {
            const Cases cases = readMaps(input, {.format = shipped(id)}).file.cases;
            return checkOutput(cases, *shipped(id), output).message();
        };
        QVERIFY(verdictOn("cses1193", "2 2\nA.\n#B\n", "YES\n2\nDR\n").contains("(1,0) is a wall"));
        QVERIFY(verdictOn("cses1193", "2 2\nA.\n#B\n", "YES\n4\nRLRD\n").contains("too slow"));
        QCOMPARE(verdictOn("cses1194", "3 4\n#.##\n.A.M\n####\n", "YES\n2\nRR\n"),
                 "case 1, line 3: (1,2) burns from second 1 on");
    }

    void severalFittingProblemsAreListedAndNoneIsTaken() {
        const ReadResult result = readMaps("2 2\n01\n00\n");
        QVERIFY(result.error);
        for (const char* id : {"boj1261", "boj2206"})
            QVERIFY(result.error->message.contains(id) &&
                    std::ranges::count(result.choices, shipped(id)) == 1);
        QCOMPARE(readMaps("2 3 5\n@a*\n.A^\n").file.format, shipped("hdu1429"));
    }

    void aStrictFitBeatsALooseOneAndRivalsAreNamed() {
        const ReadResult ones = readMaps("2 2\n11\n11\n");
        QCOMPARE(ones.file.format, shipped("boj2178"));
        QVERIFY(ones.file.rivalNote->message.contains("hdu1026"));

        const ReadResult oversize = readMapFile(dataFile("faults/boj1261-101.in"));
        QCOMPARE(
            oversize.file.rivalNote->message,
            "this was read as boj2206; but for its size it fits boj1261, which gives 18; --format chooses");
        QCOMPARE(oversize.choices, (std::vector<Format>{shipped("boj2206"), shipped("boj1261")}));

        // With no strict fit, the presumed format still reads a file that is past its limits.
        QCOMPARE(readMaps("2 2\n1.\n..\n").file.format, hdu1026());
        QVERIFY(!readMaps("2 2\n.1\n11\n").file.rivalNote);
    }

    void theStatementsPromisesAboutStepsAndExitsAreKept() {
        const Cases cases = readMaps("3 3\n###\n#A.\n###\n", {.format = shipped("cses1194")}).file.cases;
        QCOMPARE(checkOutput(cases, *shipped("cses1194"), "YES\n9\nRLRLRLRLR\n").type,
                 Verdict::Type::Accepted);
        QVERIFY(checkOutput(cases, *shipped("cses1194"), "YES\n11\nRLRLRLRLRLR\n")
                    .message()
                    .endsWith("at most 9 are allowed"));
        QVERIFY(validateInput("3 4\n####\n#@=#\n####\n", shipped("luogu-p1825"))
                    ->message.contains("goal on the edge"));
        QVERIFY(!validateInput("3 4\n####\n#@.=\n####\n", shipped("luogu-p1825")));
    }

    void aReleasedProblemFileKeepsItsMeaning() {
        const Problem problem = parseProblem(viewOf(readBytes(dataFile("versions/problem-1.json"))));
        compareWithAnswer(dataFile("problems/luogu-p1825.1.in"), problem);
        QVERIFY(!validateInput("3 4\n####\n#@=#\n####\n", &problem));
    }

    void aProblemFileOfTheSecondVersionKeepsItsMeaning() {
        const Problem problem = parseProblem(viewOf(readBytes(dataFile("versions/problem-2.json"))));
        const ReadResult result = readMaps("2\n1 4 2\nY.#G\n1 4 3\nY.#G\n", {.format = &problem});
        QCOMPARE(judgeOutput(result.file.cases, problem), "3\n7\n");
    }

    void brokenFiles_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* from, const char* to, const char* expected) {
            QTest::newRow(name) << QByteArray(sound).replace(from, to) << expected;
        };
        row("newer", R"("version": 1)", R"("version": 3)", "1:41: version 3 is newer");
        row("misspelt key", R"("none")", R"("nome")", "4:20: the key 'nome' is unknown");
        row("misspelt trait", R"("wall")", R"("wal")", "3:27: the key 'wal' is unknown");
        row("cost too high", "{}", R"({"cost": 1000})", "3:26: expected a whole number from 0 to 999");
        row("door with no key", "{}", R"({"door": "k"})", "3:12: the door '.' takes 'k'");
        row("no grid", R"(, "grid")", "", "2:10: a case with no grid has one piece");
        row("size after grid", R"("rows columns", "grid")", R"("grid", "rows columns")",
            "2:19: the size must come before the grid");
        row("newer key", R"("found")", R"("origin": 0, "found")", "4:1: the key 'origin' needs version 2");
        const auto newer = [](const char* name, const char* keys, const char* expected) {
            QTest::newRow(name) << QByteArray(sound)
                                       .replace(R"("version": 1)", R"("version": 2)")
                                       .replace(R"("found": "{cost}")", keys)
                                << expected;
        };
        newer("no facing", R"("facing": "U", "found": "")", "4:11: 'facing' needs the rule 'turns'");
        newer("fixed twice", R"("fixed": {"rows": 2}, "found": "")",
              "4:10: the number 'rows' is given twice");
        newer("no floors", R"("coordinates": "floor row", "found": "")",
              "4:16: expected the words 'row' and 'column'");
        newer("unspelled moves", R"("found": "{moves}", "rules": {"moves": [{"by": "knight"}]})",
              "4:10: {moves} can spell only orthogonal moves");
        newer("shared facing", R"("facings": {"U": 1, "D": 1, "L": 2, "R": 3})",
              "4:12: each of U, D, L and R needs a number");
        row("no size", "rows columns", "rows", "2:10: a case needs 'rows' and 'columns'");
        row("backward range", "[1, 9],", "[9, 1],", "2:55: expected [least, most]");
        row("no start", R"("start": true)", "", "3:11: nothing says where the start is");
        row("unknown slot", "{cost}", "{price}", "4:10: an unknown placeholder");
        row("unknown field", R"("found")", R"("gauge": "k", "found")", "4:10: the input has no number 'k'");
        row("cut off", R"("-1"})", "", "4:28: the file is cut off");
    }

    void brokenFiles() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(parseProblem(viewOf(sound)).id(), "mine");
        try {
            std::ignore = parseProblem(viewOf(text));
            QFAIL("it was accepted");
        } catch (const Diagnostic& error) {
            QCOMPARE(error.located("").mid(1, expected.size()), expected);
        }
    }
};

QTEST_APPLESS_MAIN(ProblemsTest)
#include "problems_test.moc"

#include <sstream>
