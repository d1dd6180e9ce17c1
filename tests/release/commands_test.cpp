// What scripts that follow the manual rely on. A change to these tests needs an upgrade step in CHANGELOG.md.

#include "tests/support/cli_run.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

using namespace dunzou::test;

namespace {

const QByteArray flameOrFight = "$C!\n.9.\n";
const QByteArray towers = "1\n1 3\n$!A\n";

QStringList words(const QString& call) {
    return call.split(' ');
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// JSON may gain keys, and has gained this one.
QByteArray withoutActions(const QByteArray& json) {
    return QString::fromUtf8(json).remove(QRegularExpression(R"(, "actions": \[[^\]]*\])")).toUtf8();
}

QByteArray jsonOfCase(const QByteArray& fields) {
    return "{\"cases\": [\n  {" + fields + "}\n]}\n";
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QDir::setCurrent(folder_.path());
        for (const auto& [name, bytes] : {std::pair{"in", towers},
                                          {"right", "Case 1: 1\n"},
                                          {"wrong", "Case 1: 0\n"},
                                          {"garbled", "1\n"}}) {
            QFile file(name);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0);
        }
    }

    void outputs_data() {
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QByteArray>("output");
        const auto row = [](const char* call, const QByteArray& input, const QByteArray& output) {
            QTest::newRow(call) << input << output;
        };
        row("solve", towers, "Case 1: 1\n");
        row("solve --format hdu3442 in", "", "Case 1: 1\n");
        row("solve --format hdu1026 -", "2 2\n.X\n.1\n",
            "It takes 3 seconds to reach the target position, let me show you the way.\n"
            "1s:(0,0)->(1,0)\n2s:(1,0)->(1,1)\n3s:FIGHT AT (1,1)\nFINISH\n");
        row("solve --format grid", flameOrFight, "Case 1: damage 0, seconds 13\n");
        row("solve --objective fastest", flameOrFight, "Case 1: damage 3, seconds 2\n");
        row("solve --objective safest --damage once-per-kind", towers, "Case 1: 1\n");
        row("solve --damage every-second", towers, "Case 1: damage 1, seconds 1\n");
        row("solve --front", flameOrFight,
            "Case 1: damage 0, seconds 13\n  front (damage, seconds): (0, 13) (3, 2)\n");
        row("solve --max-damage 0", towers,
            "Case 1: Over the cap. No route stays within 0 damage. The least that would do is 1.\n");
        row("solve -", "$#!\n", "Case 1: No route. Walls or towers cut the goal off from the start.\n");
        row("solve --format movingai --start 0,0 --goal 0,1", "type octile\nheight 1\nwidth 2\nmap\n..\n",
            "Case 1: damage 0, seconds 1\n");
        row("solve --format dunzou",
            R"({"format": "dunzou", "version": 1, "maps": [{"name": "Hop", "rows": [".2"], "start": [0, 0], "goal": [0, 1]}]})",
            "Case 1 (Hop): damage 0, seconds 3\n");
        row("solve --json --front --objective fastest", flameOrFight,
            jsonOfCase(R"("status": "solved", "damage": 3, "seconds": 2, "path": [[0,0],[0,1],[0,2]], )"
                       R"("front": [{"damage": 0, "seconds": 13}, {"damage": 3, "seconds": 2}], )"
                       R"("front_complete": true)"));
        row("solve --json", "$#!\n",
            jsonOfCase(R"("status": "unreachable", "damage": null, "seconds": null, "path": [])"));
        row("solve --json --max-damage 0", towers,
            jsonOfCase(
                R"("status": "over-budget", "damage": null, "seconds": null, "path": [], "least_damage": 1)"));
        row("convert --to grid", towers, "$!A\n");
        row("convert --to hdu3442 --start 0,1 --goal 0,0 --output -", towers, "1\n1 3\n!$A\n");
        row("convert --format grid --to hdu1026 -o -", ".#\n.2\n", "2 2\n.X\n.2\n");
        row("convert --to movingai", R"({"format": "dunzou", "version": 1, "maps": [{"rows": [".#"]}]})",
            "type octile\nheight 1\nwidth 2\nmap\n.@\n");
    }

    void outputs() {
        QFETCH(QByteArray, input);
        QFETCH(QByteArray, output);
        const CliRun run = cli(words(QTest::currentDataTag()), input);
        QCOMPARE(withoutActions(run.out), output);
        QCOMPARE(run.exitCode, 0);
    }

    void exitCodes_data() {
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QString>("opening");
        const auto row = [](const char* call, int exitCode, const char* opening = "") {
            QTest::newRow(call) << exitCode << opening;
        };
        for (const char* call : {"--help", "-h", "help", "--version", "-v", "solve --help", "check -h"})
            row(call, 0);
        for (const char* call :
             {"frob", "solve --frob", "solve missing", "solve right", "convert in", "convert in --to hdu1026",
              "validate missing", "generate --format grid", "stress --format hdu3442 -- ./missing"})
            row(call, 2);
        row("check in right", 0, "ok ");
        row("check --protocol testlib --format hdu3442 in wrong right report", 1, "wrong answer ");
        row("check in garbled", 2, "wrong output format ");
        row("check in right wrong", 3, "FAIL ");
        row("check in", 3, "FAIL ");
        row("check --protocol kattis in right . flag", 42, "ok ");
        row("check --protocol kattis in wrong .", 3, "FAIL ");
        row("check --protocol hustoj in right right", 0, "ok ");
        row("check --protocol hustoj in right garbled", 1, "wrong output format ");
        row("validate --protocol testlib --format hdu3442 in", 0);
        row("validate right", 3, "right:1:1: ");
        row("validate --protocol kattis in", 42);
        row("validate --protocol kattis right", 43);
        for (const QByteArray style : {"rooms", "snake", "no-route", "extremes", "aimed"})
            row("generate --format hdu1026 --seed 1 --cases 2 --style " + style, 0);
    }

    void exitCodes() {
        QFETCH(int, exitCode);
        QFETCH(QString, opening);
        const CliRun run = cli(words(QTest::currentDataTag()), "Case 1: 1\n");
        QCOMPARE(run.exitCode, exitCode);
        QCOMPARE(run.err.left(opening.size()), opening);
    }

    void filesAreWrittenWhereTheyWere() {
        QCOMPARE(cli(words("check in wrong right verdict")).exitCode, 1);
        QVERIFY(contentsOf("verdict").startsWith("wrong answer "));
        QCOMPARE(cli(words("check --protocol kattis in right ."), "Case 1: 0\n").exitCode, 43);
        QVERIFY(contentsOf("judgemessage.txt").startsWith("wrong answer "));
        QCOMPARE(cli(words("generate --format hdu3442 --seed 1 --pack set")).exitCode, 0);
        QCOMPARE(cli(words("solve set/1.in")).out, contentsOf("set/1.out"));
        QVERIFY(QFile::exists("set/README.md"));

        const QStringList stress = words("stress --format hdu3442 --seed 2 --time-limit 120 --save bug");
        QCOMPARE(cli(stress + words("--budget 0.1 --") << STUDENT << "hdu3442").exitCode, 0);
        QCOMPARE(cli(stress + QStringList{"--", STUDENT, "hdu3442", "flame-blocks"}).exitCode, 1);
        QCOMPARE(cli(words("validate bug")).exitCode, 0);
    }

    void seeds_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QByteArray>("sha1");
        const auto row = [](const char* format, const char* style, const QByteArray& sha1) {
            QTest::addRow("%s %s", format, style)
                << QString("generate --format %1 --style %2 --seed ").arg(format, style) << sha1;
        };
        row("hdu3442", "scatter", "fc8eacac19278a15b4b46de56c5530dc0a208fbd");
        row("hdu3442", "maze", "86db47734d6e68b0d4948f9b2c62ccf4e353af77");
        row("hdu3442", "caves", "746ded63ddbf99f5e60fedc36fedd2a91baa7dcb");
        row("hdu1026", "scatter", "232468733b1498b8c4eeb2046187efcb71a2a72e");
        row("hdu1026", "maze", "3fc22e62e3e209078492bf151006aa701b9337f7");
        row("hdu1026", "caves", "ab90cb11252cc0779ebbf8e65354857a6e835ffe");
    }

    void seeds() {
        QFETCH(QString, call);
        QFETCH(QByteArray, sha1);
        QByteArray bytes;
        for (const char* rest :
             {"1 --cases 20", "18446744073709551615 --cases 30 --size 5x7", "42 --cases 2 --size 40x33"})
            bytes += cli(words(call + rest)).out;
        QCOMPARE(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex(), sha1);
    }

    void versionOneDocumentsKeepTheirAnswersWhenTheyAreSavedAgain() {
        const QString path = TEST_DATA "/versions/version-1-examples.dunzou";
        const QByteArray answers = contentsOf(TEST_DATA "/versions/version-1-examples.json");
        QCOMPARE(withoutActions(cli({"solve", "--json", "--front", path}).out), answers);
        QCOMPARE(withoutActions(
                     cli({"solve", "--json", "--front"}, cli({"convert", path, "--to", "dunzou"}).out).out),
                 answers);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
