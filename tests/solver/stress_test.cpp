#include "solver/judge/aiming.h"
#include "solver/judge/stress.h"
#include "solver/judge/validate.h"
#include "tests/support/files.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

Program student(Format format, const QString& quirk) {
    return {STUDENT, {infoOf(format).id, quirk}};
}

/// One whole round, with limits too wide for a slow machine to change the outcome.
StressReport stressStudent(Format format, const QString& quirk) {
    return stress(student(format, quirk), {.format = format,
                                           .timeLimit = Seconds(quirk == "hang" ? 4 : 120),
                                           .budget = Seconds(600),
                                           .shrinkBudget = Seconds(quirk == "short-route-buffer" ? 1 : 600),
                                           .rounds = 1});
}

bool isRunning(const QByteArray& processId) {
    QFile status("/proc/" + processId + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
}

} // namespace

class StressTest : public QObject {
    Q_OBJECT

private slots:
    void rightProgramsAreNotAccused() {
        for (const Format format : {Format::Hdu3442, Format::Hdu1026}) {
            for (const QString quirk : {"", "other-ties"}) {
                const StressReport report = stressStudent(format, quirk);
                QVERIFY2(!report.failure && report.reachedLargest, qPrintable(report.summary()));
                QVERIFY(report.summary().startsWith("No failure in 554 cases"));
            }
        }
    }

    void cataloguedMistakesAreFoundShrunkAndNamed() {
        for (const Format format : {Format::Hdu3442, Format::Hdu1026}) {
            for (const Mistake* mistake : mistakesOf(format)) {
                const StressReport report = stressStudent(format, mistake->id);
                QVERIFY2(report.failure && report.likelyMistake == mistake,
                         qPrintable(mistake->id + (": " + report.summary())));
                const Cases& cases = report.failure->cases;
                QVERIFY(!validateInput(writeMaps(cases, format)));
                QVERIFY2(cases.size() == 1 && (mistake->overflows || cases[0]->size().area() <= 20),
                         mistake->id);
            }
        }
    }

    void thePackCatchesRealProgramsWithEachMistake() {
        Random random(1);
        for (const Format format : {Format::Hdu3442, Format::Hdu1026}) {
            const std::vector<PackedTest> pack = buildPack(format, random);
            for (const Mistake* mistake : mistakesOf(format)) {
                const auto catches = [&](const PackedTest& test) {
                    return runTrial(student(format, mistake->id), test.cases, format, Seconds(120)).failed();
                };
                QVERIFY2(std::ranges::any_of(pack, catches), mistake->id);
            }
        }
    }

    void otherFailuresAreToldApartAndNotNamed_data() {
        QTest::addColumn<Format>("format");
        QTest::addColumn<Trial::Outcome>("outcome");
        QTest::addColumn<std::size_t>("caseCount");
        using enum Trial::Outcome;
        QTest::newRow("short-fort") << Format::Hdu3442 << WrongAnswer << std::size_t{1};
        QTest::newRow("stale-answer") << Format::Hdu3442 << WrongAnswer << std::size_t{2};
        QTest::newRow("typo") << Format::Hdu1026 << BadFormat << std::size_t{1};
        QTest::newRow("crash") << Format::Hdu1026 << Crash << std::size_t{1};
        QTest::newRow("hang") << Format::Hdu3442 << TimeLimit << std::size_t{1};
        QTest::newRow("flood") << Format::Hdu3442 << EndlessOutput << std::size_t{1};
    }

    void otherFailuresAreToldApartAndNotNamed() {
        QFETCH(Format, format);
        QFETCH(Trial::Outcome, outcome);
        QFETCH(std::size_t, caseCount);
        const StressReport report = stressStudent(format, QTest::currentDataTag());
        QVERIFY(report.failure.has_value());
        QCOMPARE(report.failure->outcome, outcome);
        QCOMPARE(report.failure->cases.size(), caseCount);
        QVERIFY(report.failure->cases.back()->size().area() <= 12);
        QCOMPARE(report.needsEarlierCases, caseCount > 1);
        QVERIFY(report.likelyMistake == nullptr);
    }

    void noChildIsLeftBehind() {
        if (!QFile::exists("/proc/self/stat"))
            QSKIP("needs /proc");
        const QByteArray child =
            runProcess(student(Format::Hdu1026, "abandon-child"), {}, Seconds(120), 100).output.trimmed();
        QVERIFY(child.toInt() > 0);
        QTRY_VERIFY(!isRunning(child));
    }

    void cancellingEndsAHungProgram() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = runProcess(student(Format::Hdu1026, "hang"), "2 2\n.7\n..\n",
                                                          Seconds(600), 100, source.get_token()));
    }

    void sourcesAreCompiledOrInterpreted() {
        const QTemporaryDir folder;
        const Cases cases = readMaps("1\n1 2\n$!\n").file.cases;
        for (const QString& path : {writeFile(folder.filePath("a b;.cpp"),
                                              "#include <cstdio>\nint main() { puts(\"Case 1: 0\"); }"),
                                    writeFile(folder.filePath("a.py"), "print('Case 1: 0')")})
            QVERIFY(!runTrial(PreparedProgram(path, {}).program(), cases, Format::Hdu3442, Seconds(120))
                         .failed());
        try {
            const PreparedProgram broken(writeFile(folder.filePath("broken.cpp"), "int main() { oops; }"),
                                         {});
            QFAIL("it compiled");
        } catch (const CannotRun& error) {
            QVERIFY(error.log.contains("oops"));
        }
    }
};

QTEST_GUILESS_MAIN(StressTest)
#include "stress_test.moc"
