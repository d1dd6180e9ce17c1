// The commands for level designers: inspect, tune, and generate with targets.

#include "solver/search/solve.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"

#include <QTest>

using namespace dunzou;
using namespace dunzou::test;

namespace {

QByteArray campaign(const QByteArray& maps) {
    return R"({"format": "dunzou", "version": 3, "pieces": {"k": {"key": true}, "K": {"door": "k", "spends": true},
               "%": {"drain": true, "once": true}}, "maps": [)" +
           maps + "]}";
}

const QByteArray trap = R"({"name": "Trap", "rows": [".Kk.K.9"], "start": [0, 3], "goal": [0, 5]})";
const QByteArray sound =
    R"({"rows": [".2.", "..."], "start": [0, 0], "goal": [0, 2], "guards": [{"piece": "C", "path": [[1, 1]]}]})";
const QByteArray walledIn = R"({"rows": [".#.3"], "start": [0, 0], "goal": [0, 2]})";

} // namespace

class DesignTest : public QObject {
    Q_OBJECT

private slots:
    void inspectPrintsJson() {
        const CliRun run = cli({"inspect", "--json"}, campaign(trap + ',' + sound + ',' + walledIn));
        QCOMPARE(run.exitCode, 1);
        QCOMPARE(QJsonDocument::fromJson(run.out), QJsonDocument::fromJson(R"({"cases": [
            {"winnable": true, "complete": true, "soft_locks": [{"at": [0, 1], "path": [[0, 3], [0, 2], [0, 1]]}],
             "pieces": [{"at": [0, 1], "use": "optional"}, {"at": [0, 2], "use": "required"},
                        {"at": [0, 4], "use": "required"}, {"at": [0, 6], "use": "unreachable"}]},
            {"winnable": true, "complete": true, "soft_locks": [], "pieces": [{"at": [0, 1], "use": "optional"}],
             "guards": [{"guard": 1, "use": "optional"}]},
            {"winnable": false, "complete": true, "soft_locks": [], "pieces": []}]})"));
    }

    void inspectSaysWhatWasLost() {
        QCOMPARE(cli({"inspect"}, campaign(trap)).out,
                 "Case 1 (Trap): can be won, 1 soft-lock\n"
                 "  soft-lock at (0,1) after 2 s: the only key was spent on the door at (0,1)\n"
                 "  required: Key k (0,2); Door K (0,4)\n"
                 "  optional: Door K (0,1)\n"
                 "  unreachable: Monster, 9 HP (0,6)\n");
    }

    void inspectExitsWithOneOnlyOnAFinding() {
        QCOMPARE(cli({"inspect"}, campaign(sound)).exitCode, 0);
        QCOMPARE(cli({"inspect"}, campaign(walledIn)).exitCode, 1);
        QCOMPARE(cli({"inspect"}, campaign(R"({"rows": [".."], "start": [0, 0]})")).exitCode, 2);
    }

    void pastTheBoundInspectNeverSaysThatThereIsNoSoftLock() {
        const QByteArray row = '"' + QByteArray(12, '%') + '"';
        const QByteArray rubble =
            campaign(R"({"rules": {"gauge": 30}, "start": [0, 0], "goal": [11, 11], "rows": [)" +
                     QByteArrayList(12, row).join(',') + "]}");
        const CliRun run = cli({"inspect"}, rubble);
        QCOMPARE(run.exitCode, 3);
        QCOMPARE(run.out, "Case 1: can be won, incomplete: the search met its memory bound\n");
    }

    void tuneWritesOneLevelAndListsTheChanges() {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out.dunzou");
        const QByteArray input =
            campaign(trap + R"(, {"name": "Hall", "rows": ["...9..."], "start": [0, 0], "goal": [0, 6]})");
        const CliRun run = cli({"tune", "--case", "2", "--target-seconds", "10..10", "-o", out}, input);
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(
            run.out,
            "Case 2 (Hall): damage 0, seconds 10, after 1 change\n  change Monster, 9 HP at (0,3) to Monster, 4 HP\n");
        const Cases written = readMapFile(out).file.cases;
        QCOMPARE(written.size(), 1U);
        QCOMPARE(solve(*written.front()).route.score.seconds, 10);
        QCOMPARE(written.front()->name, "Hall");
        QVERIFY(
            cli({"tune", "--target-seconds", "10", "-o", out}, input).err.contains("choose one with --case"));
    }

    void aTuningThatFailsWritesNoFile() {
        const QTemporaryDir folder;
        const CliRun run =
            cli({"tune", "--target-seconds", "0..1", "-o", folder.filePath("out.dunzou")}, "$.5.!\n");
        QCOMPARE(run.exitCode, 1);
        QVERIFY(run.out.contains("The nearest was 0 damage · 4 s."));
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void tuneRefusesBadUsage() {
        const QTemporaryDir folder;
        const QString in = writeFile(folder.filePath("in.txt"), "$...!\n");
        const QString out = folder.filePath("out.dunzou");
        for (const char* range : {"9..6", "-1..3", "1..2..3", "a..b", "..4", "1-3"})
            QVERIFY2(
                cli({"tune", in, "--target-damage", range, "-o", out}).err.contains("--target-damage takes"),
                range);
        QCOMPARE(cli({"tune", in, "-o", out}).exitCode, 2);
        QCOMPARE(cli({"tune", in, "--target-damage", "3..3"}).exitCode, 2);
        QVERIFY(
            cli({"tune", in, "--target-damage", "3..3", "-o", in}).err.contains("one of the input files"));
        QVERIFY(!QFileInfo::exists(out));
    }

    void generateTakesTargetsForACustomMap() {
        const CliRun run = cli({"generate", "--format", "dunzou", "--style", "caves", "--target-damage",
                                "8..8", "--target-seconds", "60"});
        QCOMPARE(cli({"solve"}, run.out).out, "Case 1: damage 8, seconds 60\n");
        QVERIFY(cli({"generate", "--format", "dunzou", "--target-damage", "99..99"})
                    .err.contains("The nearest was 15 damage"));
        QCOMPARE(cli({"generate", "--format", "dunzou", "--style", "aimed"}).exitCode, 2);
    }
};

QTEST_GUILESS_MAIN(DesignTest)
#include "design_test.moc"
