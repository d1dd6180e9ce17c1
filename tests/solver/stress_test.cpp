#include "solver/judge/aiming.h"
#include "solver/judge/stress.h"
#include "solver/judge/validate.h"
#include "tests/support/files.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

Program student(const Problem* problem, const QString& quirk) {
    return {STUDENT, {problem->id(), quirk}};
}

/// One whole round, with limits too wide for a slow machine to change the outcome.
StressReport stressStudent(const Problem* problem, const QString& quirk) {
    return stress(student(problem, quirk), {.problem = problem,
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
        for (const Problem* problem : {hdu3442(), hdu1026()}) {
            for (const QString quirk : {"", "other-ties"}) {
                const StressReport report = stressStudent(problem, quirk);
                QVERIFY2(!report.failure && report.reachedLargest, qPrintable(report.summary()));
                QVERIFY(report.summary().startsWith("No failure in 554 cases"));
            }
        }
    }

    void cataloguedMistakesAreFoundShrunkAndNamed() {
        for (const Problem* problem : {hdu3442(), hdu1026()}) {
            for (const Target& target : targetsOf(*problem)) {
                const Mistake* mistake = target.mistake;
                const StressReport report = stressStudent(problem, mistake->id);
                QVERIFY2(report.failure && report.likelyMistake == mistake,
                         qPrintable(mistake->id + (": " + report.summary())));
                const Cases& cases = report.failure->cases;
                QVERIFY(!validateInput(writeMaps(cases, problem)));
                QVERIFY2(cases.size() == 1 && (mistake->overflows || cases[0]->size().area() <= 20),
                         mistake->id);
            }
        }
    }

    void thePackCatchesRealProgramsWithEachMistake() {
        Random random(1);
        for (const Problem* problem : {hdu3442(), hdu1026()}) {
            const std::vector<PackedTest> pack = buildPack(*problem, random);
            for (const Target& target : targetsOf(*problem)) {
                const Mistake* mistake = target.mistake;
                const auto catches = [&](const PackedTest& test) {
                    return runTrial(student(problem, mistake->id), test.cases, *problem, Seconds(120))
                        .failed();
                };
                QVERIFY2(std::ranges::any_of(pack, catches), mistake->id);
            }
        }
    }

    void otherFailuresAreToldApartAndNotNamed_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Trial::Outcome>("outcome");
        QTest::addColumn<std::size_t>("caseCount");
        using enum Trial::Outcome;
        QTest::newRow("short-fort") << "hdu3442" << WrongAnswer << std::size_t{1};
        QTest::newRow("stale-answer") << "hdu3442" << WrongAnswer << std::size_t{2};
        QTest::newRow("typo") << "hdu1026" << BadFormat << std::size_t{1};
        QTest::newRow("crash") << "hdu1026" << Crash << std::size_t{1};
        QTest::newRow("hang") << "hdu3442" << TimeLimit << std::size_t{1};
        QTest::newRow("flood") << "hdu3442" << EndlessOutput << std::size_t{1};
    }

    void otherFailuresAreToldApartAndNotNamed() {
        QFETCH(QString, id);
        QFETCH(Trial::Outcome, outcome);
        QFETCH(std::size_t, caseCount);
        const StressReport report = stressStudent(shipped(id), QTest::currentDataTag());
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
            runProcess(student(hdu1026(), "abandon-child"), {}, Seconds(120), 100).output.trimmed();
        QVERIFY(child.toInt() > 0);
        QTRY_VERIFY(!isRunning(child));
    }

    void cancellingEndsAHungProgram() {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 std::ignore = runProcess(student(hdu1026(), "hang"), "2 2\n.7\n..\n",
                                                          Seconds(600), 100, source.get_token()));
    }

    void sourcesAreCompiledOrInterpreted() {
        const QTemporaryDir folder;
        const Cases cases = readMaps("1\n1 2\n$!\n").file.cases;
        for (const QString& path : {writeFile(folder.filePath("a b;.cpp"),
                                              "#include <cstdio>\nint main() { puts(\"Case 1: 0\"); }"),
                                    writeFile(folder.filePath("a.py"), "print('Case 1: 0')")})
            QVERIFY(!runTrial(PreparedProgram(path, {}).program(), cases, *hdu3442(), Seconds(120)).failed());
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
