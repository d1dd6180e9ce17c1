#include "tests/support/cli_run.h"
#include "tests/support/files.h"
#include "tests/support/random_maps.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#endif

using namespace dunzou;
using namespace dunzou::test;

namespace {

const QByteArray flameOrFight = "$C!\n.9.\n";

QJsonObject firstCase(const QStringList& flags, const QByteArray& input) {
    return QJsonDocument::fromJson(cli(QStringList{"solve", "--json"} + flags, input).out)["cases"][0]
        .toObject();
}

QJsonObject parsed(const char* json) {
    return QJsonDocument::fromJson(json).object();
}

} // namespace

class SolveTest : public QObject {
    Q_OBJECT

private slots:
    void officialSamplesGiveTheirOutput() {
        REQUIRE_PUBLIC_DATA();
        for (const QString problem : {"hdu3442", "hdu1026"}) {
            const CliRun run = cli({"solve", publicFile("judge-samples/" + problem + ".in")});
            QCOMPARE(run.out, readBytes(publicFile("judge-samples/" + problem + ".out")));
            QCOMPARE(run.err, "");
            QCOMPARE(run.exitCode, 0);
        }
    }

    void whatIfListsWhatBettersTheAnswer() {
        QCOMPARE(
            firstCase({"--what-if"}, "$2.C!\n")["what_if"],
            parsed(
                "{\"list\": [{\"at\": [0, 3], \"damage\": 0, \"seconds\": 6}, {\"at\": [0, 1], \"damage\": 3, \"seconds\": 4}]}")
                ["list"]);
        QCOMPARE(firstCase({"--what-if"}, "$#!\n")["what_if"], QJsonValue(QJsonArray()));
        QCOMPARE(cli({"solve", "--what-if"}, "$2!\n").out,
                 "Case 1: damage 0, seconds 4\n  without Monster, 2 HP at (0,1): damage 0, seconds 2\n");
    }

    void anIncompleteWhatIfSaysSoAndExitsWithThree() {
        QCOMPARE(firstCase({"--what-if"}, "$2!\n")["what_if_complete"], true);
        if (thinning > 1)
            QSKIP("it fills the whole memory bound");
        const CliRun run = cli(
            {"solve", "--what-if", "--json"},
            QByteArray::fromStdString(writeMaps(casesOf({sixteenKeysBehindATower(true)}), dunzouFormat())));
        QCOMPARE(run.exitCode, 3);
        QVERIFY(run.out.contains(R"("what_if": [], "what_if_complete": false)"));
    }

    void runningOutOfMemoryEndsManyCasesAsItDoesOne() {
        REQUIRE_PROGRAM("sh");
        if (thinning > 1)
            QSKIP("the sanitizers need all of the address space");
        Level hungry = sixteenKeysBehindATower(true);
        hungry.cells[{1, 0}] = '.';
        for (const int count : {1, 600}) {
            const Cases cases(count, std::make_shared<const Level>(hungry));
            const CliRun run =
                runProgram("sh", {"-c", R"(ulimit -v 120000; exec "$0" solve --json)", DUNZOU_CLI},
                           QByteArray::fromStdString(writeMaps(cases, dunzouFormat())));
            QCOMPARE(run.err, "dunzou-cli: there is not enough memory\n");
            QCOMPARE(run.exitCode, 2);
            QCOMPARE(run.out, "");
        }
    }

    void checkNamesARivalFormatAfterItsVerdict() {
        const QTemporaryDir folder;
        const CliRun run =
            cli({"check", dataFile("faults/boj1261-101.in"), writeFile(folder.filePath("out"), "18\n")});
        QCOMPARE(run.exitCode, 1);
        QVERIFY2(run.err.startsWith("wrong answer ") && run.err.contains("boj1261, which gives 18"),
                 qPrintable(run.err));
    }

    void printsTheJudgesRoute() {
        QCOMPARE(
            cli({"solve", "-"}, "2 2\n.X\n.2\n2 2\n.X\nX.\n").out,
            "It takes 4 seconds to reach the target position, let me show you the way.\n1s:(0,0)->(1,0)\n"
            "2s:(1,0)->(1,1)\n3s:FIGHT AT (1,1)\n4s:FIGHT AT (1,1)\nFINISH\nGod please help our poor hero.\nFINISH\n");
    }

    void manyCasesComeOutInOrder() {
        RandomMaps random(1);
        Cases cases;
        for (int i = 0; i < 600; ++i) {
            Level map = random.map(random.size(100));
            test::removeAll(map, &Piece::tower);
            map.start = {0, 0};
            map.goal = map.size().lastCell();
            cases.push_back(std::make_shared<const Level>(map));
        }
        const QByteArray input = QByteArray::fromStdString(writeMaps(cases, hdu1026()));
        const std::string expected = judgeOutput(cases, *hdu1026());
        QVERIFY(viewOf(cli({"solve"}, input).out) == expected);

        // With a format, the first cases are answered while the others are being read.
        const QTemporaryDir folder;
        const QString thrice = writeFile(folder.filePath("in"), input + input + input);
        QVERIFY(viewOf(cli({"solve", "--format", "hdu1026", thrice}).out) == expected + expected + expected);
        const CliRun cutOff = cli({"solve", "--format", "hdu1026"}, input + "2 2\n..\n");
        QCOMPARE(cutOff.exitCode, 2);
        QCOMPARE(cutOff.out, "");
    }

    void flagsThatChangeTheRulesGiveASummary() {
        QCOMPARE(cli({"solve", "--objective", "safest"}, "1\n1 3\n$C!\n").out, "Case 1: 3\n");
        QCOMPARE(cli({"solve", "--objective", "fastest"}, "1\n1 3\n$C!\n").out,
                 "Case 1: damage 3, seconds 2\n");
        QVERIFY(cli({"solve", "--front"}, flameOrFight).out.endsWith("(0, 13) (3, 2)\n"));
        QVERIFY(cli({"solve", "--max-damage", "2"}, "$C!").out.contains("The least that would do is 3"));
    }

    void jsonHasTheRouteAndTheFront() {
        QCOMPARE(
            firstCase({"--objective", "fastest", "--front"}, flameOrFight),
            parsed(
                R"({"status": "solved", "damage": 3, "seconds": 2, "path": [[0,0],[0,1],[0,2]], "actions": ["step", "step"], "front_complete": true,
                            "front": [{"damage": 0, "seconds": 13}, {"damage": 3, "seconds": 2}]})"));
        QCOMPARE(
            firstCase({"--max-damage", "0", "--front"}, "$C!"),
            parsed(
                R"({"status": "over-budget", "damage": null, "seconds": null, "path": [], "actions": [], "least_damage": 3,
                            "front": [{"damage": 3, "seconds": 2}], "front_complete": true})"));
        QCOMPARE(firstCase({}, "$#!")["status"], "unreachable");
        QCOMPARE(firstCase({"--damage", "every-second"}, "$CC!")["damage"], 6);
    }

    void movingAiNeedsItsEnds() {
        const QByteArray map = "type octile\r\nheight 2\r\nwidth 2\r\nmap\r\n.@\r\n..";
        QVERIFY(cli({"solve"}, map).err.contains("--start"));
        QCOMPARE(firstCase({"--start", "0,0", "--goal", "1,1"}, map)["seconds"], 2);
    }

    void notesGoToStandardError() {
        const CliRun run = cli({"solve"}, "Sample Input\n1\n1 3\n$!A\n");
        QCOMPARE(run.out, "Case 1: 1\n");
        QVERIFY(run.err.startsWith("<stdin>:1:1: note: "));
    }

    void badUsageOrInputExitsWithTwoAndPrintsNothing() {
        const QString broken = dataFile("pasted/refused-cut-off.txt");
        QVERIFY(cli({"solve", broken}).err.startsWith(broken + ":6:1: case 2 ends"));
        const std::vector<QStringList> calls{{},
                                             {"fly"},
                                             {"solve", broken},
                                             {"solve", "no-such-file"},
                                             {"solve", "a", "b"},
                                             {"solve", "--wat"},
                                             {"solve", "--format", "hdu1026"},
                                             {"solve", "--objective", "best"},
                                             {"solve", "--max-damage", "-1"},
                                             {"solve", "--start", "9,9"},
                                             {"solve", "--goal", "1"},
                                             {"convert"},
                                             {"convert", "--to", "hdu3442"},
                                             {"convert", "--to", "grid", "-o", "no/such/folder/a.txt"}};
        for (const QStringList& call : calls) {
            const CliRun run = cli(call, flameOrFight);
            QVERIFY2(run.exitCode == 2 && run.out.isEmpty() && !run.err.isEmpty(),
                     qPrintable(call.join(' ')));
        }
    }

    void convertGoesThereAndBack() {
        const QTemporaryDir folder;
        const QString original = dataFile("cases/hdu3442.in");
        QCOMPARE(cli({"convert", original, "--to", "dunzou", "-o", folder.filePath("a.dunzou")}).exitCode, 0);
        QCOMPARE(cli({"convert", folder.filePath("a.dunzou"), "--to", "hdu3442"}).out, readBytes(original));
        QVERIFY(cli({"convert", "--to", "hdu3442"}, flameOrFight)
                    .err.contains("monsters, but they stand at (1,1)"));
    }

    void convertWritesIntoPipesAndDevices() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QByteArray pipe = QFile::encodeName(folder.filePath("pipe"));
        QCOMPARE(mkfifo(pipe, 0600), 0);
        QFile reader;
        QVERIFY(
            reader.open(::open(pipe, O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
        QCOMPARE(cli({"convert", "--to", "grid", "-o", pipe}, flameOrFight).exitCode, 0);
        QCOMPARE(reader.readAll(), flameOrFight);
        QVERIFY(!QFileInfo(pipe).isFile());

        const QString log = writeFile(folder.filePath("log"), "earlier\n");
        QProcess process;
        process.setStandardOutputFile(log, QIODevice::Append);
        process.start(DUNZOU_CLI, {"convert", writeFile(folder.filePath("in"), flameOrFight), "--to", "grid",
                                   "-o", "/dev/stdout"});
        QVERIFY(process.waitForFinished(-1));
        QCOMPARE(readBytes(log), "earlier\n" + flameOrFight);
#else
        QSKIP("needs named pipes");
#endif
    }

    void aRowOfDigitsIsWrittenAndReadBack() {
        const QByteArray row = cli({"convert", "--to", "grid"}, "1 3\n123\n").out;
        QCOMPARE(cli({"solve"}, row).out, "Case 1: damage 0, seconds 7\n");
    }

    void namesCannotSteerTheTerminal() {
        Level map = Level::fromRows({"$!"});
        map.name = std::string("a\x1B[2J") + '\0' + "\u009B\nb";
        const auto document = QByteArray::fromStdString(writeMaps(casesOf({map}), dunzouFormat()));
        QCOMPARE(cli({"solve"}, document).out, R"(Case 1 (a\x1B[2J\x00\u009B b): damage 0, seconds 1)"
                                               "\n");
        QVERIFY(cli({"solve", "no\x1B[2Jfile"}).err.startsWith(R"(no\x1B[2Jfile: )"));
    }

    void helpHasExamplesAndThereIsAVersion() {
        QVERIFY(cli({"--help"}).out.contains("Examples:"));
        QVERIFY(cli({"solve", "--help"}).out.contains("--max-damage"));
        QVERIFY(cli({"--version"}).out.startsWith("dunzou-cli 1."));
    }
};

QTEST_GUILESS_MAIN(SolveTest)
#include "solve_test.moc"
