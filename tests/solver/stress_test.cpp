// Real programs with planted mistakes.

#include "solver/judge/pack.h"
#include "solver/judge/validate.h"
#include "solver/stress/comparison.h"
#include "tests/support/contestants.h"
#include "tests/support/effort.h"

#include <span>

using namespace dunzou;
using namespace dunzou::test;

namespace {

QStringList student(const Problem* problem, const QString& quirk) {
    return {STUDENT, problem->id(), quirk};
}

/// The mistakes of the problem's mechanics, each once.
QStringList mistakesOf(const Problem* problem) {
    QStringList ids;
    for (const Target& target : targetsOf(*problem))
        ids << target.mistake->id;
    for (const Mistake& mistake : beginnerMistakes())
        ids.removeAll(mistake.id);
    ids.removeDuplicates();
    return ids;
}

Report stressFault(const QString& name, const Problem* problem) {
    return stressOnce({dataFile("faults/" + name)}, {problem, Duration(1)}, Duration(4));
}

struct Mutation {
    const char* problem;
    const char* right;
    const char* wrong;
};

/// Adds a row for each, named after its problem, with the source of the plain solution so changed.
void addMutants(std::initializer_list<Mutation> mutations) {
    QTest::addColumn<QByteArray>("source");
    for (const auto& [problem, right, wrong] : mutations)
        QTest::newRow(problem) << readBytes(programFile(QString("../benchmarks/solutions/%1.c").arg(problem)))
                                      .replace(right, wrong);
}

} // namespace

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void rightProgramsAreNotAccused() {
        for (const Problem* problem : {hdu3442(), hdu1026()}) {
            for (const QString quirk : {"", "other-ties"}) {
                const Report report = stressOnce(student(problem, quirk), {problem});
                QVERIFY2(!report.failure && report.triedEveryKind, qPrintable(report.summary()));
                QVERIFY(report.casesPassed > 500 && report.summary().contains("s of CPU time"));
            }
        }
    }

    void cataloguedMistakesAreFoundShrunkAndNamed() {
        for (const Problem* problem : {hdu3442(), hdu1026()}) {
            for (const QString& id : mistakesOf(problem)) {
                const bool overflows = id == "short-route-buffer";
                const Report report =
                    stressOnce(student(problem, id), {problem}, Duration(overflows ? 1 : 600));
                QVERIFY2(causeOf(report) == (overflows ? "array-too-small" : id),
                         qPrintable(id + ": " + report.summary()));
                const Cases& cases = report.failure->cases;
                QVERIFY(!validateInput(writeMaps(cases, problem)));
                QVERIFY2(cases.size() == 1 && (overflows || cases[0]->size().area() <= 24), qPrintable(id));
            }
        }
    }

    void plantedMistakes_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("quirk");
        const auto rows = [](const char* file, const char* id, std::initializer_list<const char*> quirks) {
            // Under sanitizers the last mistake of each program stands for all.
            for (const char* quirk : std::span(quirks).last(thinning > 1 ? 1 : quirks.size()))
                QTest::addRow("%s %s", file, quirk) << file << id << quirk;
        };
        rows("keys.c", "hdu1429",
             {"", "visited-forgets-keys", "doors-open", "limit-off-by-one", "limit-ignored"});
        rows("portals.c", "luogu-p1825", {"", "portals-ignored", "portal-takes-time", "portal-used-once"});
        rows("jumps.py", "abc184e", {"", "portals-ignored"});
        rows("fire.java", "uva11624", {"", "one-fire", "fire-stays", "ties-with-fire"});
        rows("costs.py", "hdu1242", {"", "one-start", "bfs-ignores-costs", "costs-not-counted"});
        rows("gauge.py", "uva1600", {"", "visited-forgets-gauge", "gauge-one-too-many", "refill-ignored"});
    }

    void plantedMistakes() {
        QFETCH(QString, file);
        QFETCH(QString, id);
        QFETCH(QString, quirk);
        const Problem problem = edited(id, id == "abc184e" ? "2000]" : "1000]", "40]");
        REQUIRE_COMPILER_FOR(file);
        const Report report = stressOnce({programFile(file), quirk}, {&problem});
        QVERIFY2(causeOf(report) == quirk && report.failure.has_value() != quirk.isEmpty(),
                 qPrintable(report.summary()));
        if (report.failure) {
            QVERIFY(!validateInput(writeMaps(report.failure->cases, &problem), &problem));
            QVERIFY(cellsIn(report.failure->cases) <= 30);
        }
    }

    void beginnersMistakes_data() {
        QTest::addColumn<QByteArray>("right");
        QTest::addColumn<QByteArray>("wrong");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* right, const char* wrong, const char* cause, const char* words = "") {
            QTest::newRow(wrong) << QByteArray(right) << QByteArray(wrong) << cause << words;
        };
        row("{0, 1, 0, -1}", "{0, 1, 0, 1}", "direction-typo", "to the left");
        row("{1, 0, -1, 0}", "{1, 1, -1, 0}", "direction-typo", "to the right");
        row("== '0'", "== 0", "char-against-number", "with '0'");
        row("== '0'", "!= 1", "char-against-number", "with '1'");
        row(" || map[y][x] == '0'", " /* no walls */", "walls-ignored", "wall (0)");
        row("y < 0", "y <= 0", "bound-off-by-one", "the first row.");
        row("x >= columns", "x > columns", "bound-off-by-one", "past the last column.");
        row("y >= rows || x >= columns", "y >= rows - 1 || x >= columns - 1", "bound-off-by-one",
            "the last row or the last column");
        row("seen[y][x] = true;", "seen[r][c] = true;", "marked-on-pop", "when you put it into the queue");
        // These too answer 0 for every map, or blow up, but for other reasons.
        row("queue.emplace(y, x);", "/* nothing is queued */", "");
        row("cells[rows - 1][columns - 1]", "cells[rows][columns]", "");
        row("seen[y][x] = true;", "/* nothing is marked */", "");
    }

    void beginnersMistakes() {
        REQUIRE_COMPILER_FOR("a.cpp");
        QFETCH(QByteArray, right);
        QFETCH(QByteArray, wrong);
        QFETCH(QString, cause);
        QFETCH(QString, words);
        const QTemporaryDir folder;
        const QString source =
            writeFile(folder.filePath("a.cpp"), readBytes(programFile("beginner.cpp")).replace(right, wrong));
        const Report report =
            stressOnce({source}, {.problem = shipped("boj2178"), .memoryLimit = 32 * mebibyte}, Duration(2));
        QVERIFY2(report.failure && causeOf(report) == cause && report.summary().contains(words) &&
                     report.solvedInstead.empty(),
                 qPrintable(report.summary()));
        QCOMPARE(report.summary().contains("To mend it"), !cause.isEmpty());
    }

    void aProgramForAnotherProblemIsToldWhich() {
        REQUIRE_COMPILER_FOR("a.c");
        const Report report = stressOnce({programFile("everyday.c"), "right"}, {hdu3442()});
        QCOMPARE(report.solvedInstead, std::vector{shipped("hdu1242")});
        QVERIFY(report.summary().contains("HDU 1242, Rescue (hdu1242)") && !report.cause);
    }

    void theDefaultRunTriesEveryKindAndSaysSo() {
        Contestant contestant(student(hdu3442(), ""));
        const Referee referee{hdu3442(), Duration(120)};
        const Report whole = stress(contestant, referee, {.rounds = 1});
        QVERIFY2(
            whole.triedEveryKind && whole.summary().contains("wall (#)") &&
                whole.summary().contains(
                    "absent, single, repeated, dense, nearly everywhere, on small maps and on large ones"),
            qPrintable(whole.summary()));
        const Report cut = stress(contestant, referee, {.budget = Duration(1e-9)});
        QVERIFY2(!cut.triedEveryKind && cut.summary().contains("The budget ran out") &&
                     cut.summary().contains("on small maps only"),
                 qPrintable(cut.summary()));
    }

    /// Published solutions with such bugs fail only on a repeated key, or on very many fires.
    void bugsThatNeedManyOfAPieceAreFound_data() {
        addMutants({{"boj1194", "held = keys |", "held = keys ^"},
                    {"uva11624", "pushAll('F');", "pushAll('F'); if (tail > 2000) return -1;"}});
    }

    void bugsThatNeedManyOfAPieceAreFound() {
        REQUIRE_COMPILER_FOR("a.c");
        QFETCH(QByteArray, source);
        const QString id = QTest::currentDataTag();
        const Problem problem = edited(id, "1000]", "60]");
        const QTemporaryDir folder;
        const Contestant contestant({writeFile(folder.filePath("a.c"), source)});
        Random random(1);
        QVERIFY(std::ranges::any_of(buildPack(problem, random), [&](const PackedTest& test) {
            return Referee{&problem, Duration(120)}.run(contestant, test.cases).outcome ==
                   Trial::Outcome::WrongAnswer;
        }));
    }

    void aSearchThatRunsAwayIsNotToldToEnlargeAnArray_data() {
        addMutants({{"hdu1026", "x >= columns ||", "x >= columns &&"},
                    {"hdu2579", "[second % period] = 1", "[second / period] = 1"}});
    }

    void aSearchThatRunsAwayIsNotToldToEnlargeAnArray() {
        REQUIRE_COMPILER_FOR("a.c");
        QFETCH(QByteArray, source);
        const QString id = QTest::currentDataTag();
        const QTemporaryDir folder;
        const Report report = stressOnce({writeFile(folder.filePath("a.c"), source)}, {shipped(id)});
        QVERIFY2(report.failure && causeOf(report) != "array-too-small", qPrintable(report.summary()));
    }

    void aUsersProblemGetsTheMistakesOfItsMechanics() {
        const Problem needingSight = edited("hdu3442", R"("range": 3)", R"("range": 3, "sight": true)");
        QCOMPARE(causeOf(stressOnce(student(hdu3442(), ""), {&needingSight})), "sight-ignored");
    }

    void everydayMistakes_data() {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* quirk, const char* words, const char* cause = nullptr) {
            QTest::newRow(quirk) << (cause != nullptr ? cause : quirk) << words;
        };
        row("right", "No failure", "");
        row("prompts", R"("Enter the map: ")", "extra-output");
        row("debug-lines", "\"rows = ", "extra-output");
        row("first-case-only", "first case");
        row("one-case-too-many", "One more case");
        row("stale-state", "passes on its own");
        row("rows-columns-swapped", "square");
        row("array-too-small", "lies outside an array of 100");
        row("infinity-too-small", "infinity");
        row("misspelt", "statement: \"Poor ANGEL");
    }

    void everydayMistakes() {
        REQUIRE_COMPILER_FOR("a.c");
        QFETCH(QString, cause);
        QFETCH(QString, words);
        const Report report =
            stressOnce({programFile("everyday.c"), QTest::currentDataTag()}, {shipped("hdu1242")},
                       Duration(cause.endsWith("too-small") ? 1 : 600));
        QVERIFY2(causeOf(report) == cause && report.summary().contains(words), qPrintable(report.summary()));
    }

    void aFileLeftInIsNamedWithItsLine() {
        REQUIRE_COMPILER_FOR("a.c");
        const QTemporaryDir folder;
        QByteArray text = readBytes(programFile("everyday.c"));
        const qsizetype line = text.left(text.indexOf("freopen")).count('\n') + 1;
        const QString inC =
            writeFile(folder.filePath("a.c"), text.replace("#ifndef ONLINE_JUDGE", "#ifndef LOCAL"));
        const QString inPython =
            writeFile(folder.filePath("a.py"),
                      "import sys\n# open('old.txt')\nsys.stdout = open('out.txt', 'w')\nprint(1)\n");
        for (const auto& [path, place] :
             {std::pair{inC, QString(":%1: freopen").arg(line)}, {inPython, ":3: open"}}) {
            const Report report = stressOnce({path}, {shipped("hdu1242")});
            QVERIFY2(causeOf(report) == "file-left-in" && report.summary().contains(path + place),
                     qPrintable(report.summary()));
        }
        QVERIFY(!QFile::exists("out.txt") && !QFile::exists(folder.filePath("out.txt")));
        QCOMPARE(causeOf(stressOnce({STUNT}, {hdu3442()})), "no-output");
    }

    void aSanitizerGivesThePlaceOfAWrongAnswer() {
        REQUIRE_COMPILER_FOR("a.c");
        const Report report = stressOnce({programFile("keys.c"), "array-too-small"}, {shipped("hdu1429")});
        QVERIFY2(report.site && causeOf(report) == "array-too-small", qPrintable(report.summary()));
        QCOMPARE(report.site->remark.text, "Index 512 lies outside an array of 512.");
        QVERIFY(readBytes(report.site->remark.file)
                    .split('\n')[report.site->remark.line - 1]
                    .contains("seenWithNineKeys"));
    }

    void thePackCatchesRealProgramsWithEachMistake() {
        Random random(1);
        for (const Problem* problem : {hdu3442(), hdu1026()}) {
            const std::vector<PackedTest> pack = buildPack(*problem, random);
            for (const QString& id : mistakesOf(problem)) {
                const Contestant contestant(student(problem, id));
                const auto catches = [&](const PackedTest& test) {
                    return Referee{problem, Duration(120)}.run(contestant, test.cases).failed();
                };
                QVERIFY2(std::ranges::any_of(pack, catches), qPrintable(id));
            }
        }
    }

    void otherFailuresAreToldApart_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Trial::Outcome>("outcome");
        QTest::addColumn<QString>("cause");
        using enum Trial::Outcome;
        QTest::newRow("short-fort") << "hdu3442" << WrongAnswer << "";
        QTest::newRow("stale-answer") << "hdu3442" << WrongAnswer << "stale-state";
        QTest::newRow("case-zero") << "hdu3442" << BadFormat << "case-number";
        QTest::newRow("typo") << "hdu1026" << BadFormat << "misspelt";
        QTest::newRow("crash") << "hdu1026" << Crash << "";
        QTest::newRow("spin") << "hdu3442" << TimeLimit << "";
        QTest::newRow("hoard") << "hdu3442" << MemoryLimit << "";
        QTest::newRow("flood") << "hdu3442" << EndlessOutput << "";
    }

    void otherFailuresAreToldApart() {
        QFETCH(QString, id);
        QFETCH(Trial::Outcome, outcome);
        QFETCH(QString, cause);
        const Referee referee{shipped(id), Duration(outcome == Trial::Outcome::TimeLimit ? 0.5 : 120),
                              100 * mebibyte};
        const Report report = stressOnce(student(shipped(id), QTest::currentDataTag()), referee);
        QVERIFY(report.failure.has_value());
        QCOMPARE(report.failure->outcome, outcome);
        QCOMPARE(causeOf(report), cause);
        QCOMPARE(report.failure->cases.size(), cause == "stale-state" ? 2U : 1U);
        QVERIFY(report.failure->cases.back()->size().area() <= 12);
    }

    void oneValuePerCellIsNamedInAQueueThatImproves() {
        REQUIRE_COMPILER_FOR("a.c");
        QCOMPARE(causeOf(stressFault("one-value-per-cell.c", hdu3442())), "one-value-per-cell");
    }

    void aSearchThatBlowsUpGivesOneSmallCaseAndNoLineIsBlamed() {
        REQUIRE_COMPILER_FOR("a.cpp");
        const Report report = stressFault("exponential.cpp", hdu1026());
        QVERIFY(report.failure && report.failure->outcome == Trial::Outcome::TimeLimit);
        QVERIFY(report.failure->cases.size() == 1 && cellsIn(report.failure->cases) <= 600);
        QVERIFY(!Comparison(*report.failure, 100).row && report.failure->verdict.legalPart.path.empty());
    }

    void aMissingReturnGetsTheCompilersWarning() {
        REQUIRE_COMPILER_FOR("a.cpp");
        const Report report = stressFault("missing-return.cpp", hdu1026());
        QCOMPARE(report.compilerWarnings.size(), 1U);
        QVERIFY(report.compilerWarnings[0].located().contains(
            QRegularExpression("missing-return.cpp:9: .*return-type")));
    }

    void aProgramIsNotBlamedForTextThatItsEncodingLost() {
        REQUIRE_COMPILER_FOR("a.c");
        const QTemporaryDir folder;
        const Problem problem = edited("hdu3442", "Case {case}", "输出 {case}");
        const QString source = writeFile(
            folder.filePath("a.c"), "#include <stdio.h>\nint main() { puts(\"\xCA\xE4\xB3\xF6 1: 0\"); }");
        QVERIFY_THROWS_EXCEPTION(CannotRun, stressOnce({source}, {&problem}));
    }

    void whatAJudgeWouldRefuseIsWarnedOf() {
        const auto warnings = [](double seconds, int mebibytes, int slowness) {
            Cost cost;
            cost.add({.cases = casesOf({Level::blank({100, 100})}),
                      .usage = {.cpu = Duration(seconds), .memory = mebibytes * mebibyte}});
            return cost.describe() + cost.warnings(*hdu1026(), slowness).join('\n');
        };
        QCOMPARE(warnings(0.25, 30, 1), "Slowest case: 0.25 s of CPU time, at 100×100. Peak memory: 30 MiB.");
        QVERIFY(warnings(1.2, 30, 1).contains("too slow"));
        QVERIFY(warnings(0.25, 70, 1).contains("that much memory"));
        QVERIFY(!warnings(1.2, 70, 3).contains("Warning"));
    }

    void aReferenceGivesTheRightAnswers() {
        const Contestant variant(student(hdu3442(), "square-range"));
        const Referee referee{.problem = hdu3442(), .reference = &variant};
        QVERIFY(!stressOnce(student(hdu3442(), "square-range"), referee).failure);
        const Report report = stressOnce(student(hdu3442(), ""), referee);
        QVERIFY(report.failure && report.headline.contains("the reference gives") && !report.cause);
        QVERIFY(cellsIn(report.failure->cases) <= 9);
        QVERIFY(report.summary().contains("that of the reference") &&
                report.summary().contains("your output is right"));
        // Against this reference the right program looks as if it kept state from case to case.
        const Contestant stale(student(hdu3442(), "stale-answer"));
        const Report blameless =
            stressOnce(student(hdu3442(), ""), {.problem = hdu3442(), .reference = &stale});
        QVERIFY(blameless.failure && !blameless.cause);

        const Contestant router(student(hdu1026(), "other-ties"));
        QVERIFY(!stressOnce(student(hdu1026(), ""), {.problem = hdu1026(), .reference = &router}).failure);
        QVERIFY(stressOnce(student(hdu1026(), "monsters-block"), {.problem = hdu1026(), .reference = &router})
                    .failure);

        const Contestant broken({STUNT, "fail"});
        QVERIFY_THROWS_EXCEPTION(
            CannotRun, stressOnce(student(hdu3442(), ""), {.problem = hdu3442(), .reference = &broken}));
    }

    void outputsAreAlignedAtTheirFirstDifference() {
        const Cases cases = readMaps("2 2\n.X\nX.\n2 2\n.X\nX.\n").file.cases;
        const auto difference = [&](const std::string& second) {
            const Comparison both(
                Referee{hdu1026()}.judge(cases, "God please help our poor hero.\nFINISH\n" + second), 100);
            return QString("%1,%2 %3|%4")
                .arg(*both.row)
                .arg(both.column)
                .arg(both.expected[*both.row].left(11), both.actual[*both.row].left(22));
        };
        QCOMPARE(difference("God  please\n"), "2,4 God·please·|God··please");
        QCOMPARE(difference("God\tplease\n"), "2,3 God·please·|God→please");
        QCOMPARE(difference("God\u00A0please\n"), "2,3 God·please·|God\\u00A0please");
        QCOMPARE(difference("\nGod\n"), "2,0 God please |(an empty line)");
        QCOMPARE(difference("God please help our poor hero.\n"), "3,0 FINISH|(the output ends here)");
    }
};

QTEST_GUILESS_MAIN(StressTest)
#include "stress_test.moc"
