// No command loses a file, and output of several files appears whole or not at all.

#include "solver/stress/process.h"
#include "tests/support/cli_run.h"
#include "tests/support/contestants.h"

#include <QDirIterator>

#include <csignal>

using namespace dunzou;
using namespace dunzou::test;

namespace {

/// Every file below the current folder, hidden ones too, with its bytes.
QMap<QString, QByteArray> snapshot() {
    QMap<QString, QByteArray> files;
    for (QDirIterator entries(".", QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
         entries.hasNext();) {
        const QString path = entries.next();
        files[path] = entries.fileInfo().isFile() ? readBytes(path) : QByteArray();
    }
    return files;
}

/// Runs the command line from a shell, in which it is "$0".
CliRun inShell(const QString& script) {
    return runProgram("sh", {"-c", script, DUNZOU_CLI});
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

private slots:
    void init() {
        QDir::setCurrent(QDir::tempPath());
        QDir::setCurrent(folder_.emplace().path());
        for (const QString name : {"tower.tmx", "tower.tsx", "tower.png"})
            writeFile(name, readBytes(dataFile("foreign/" + name)));
        writeFile("a.in", "1\n1 3\n$!A\n");
        writeFile("a.out", "Case 1: 1\n");
        writeFile("mine.json", QByteArray::fromStdString(hdu3442()->json));
        writeFile("sol.c", "#include \"word.h\"\nint main() { return WORD; }");
        writeFile("word.h", "#define WORD 1");
        writeFile("helper.py", "pass");
        writeFile("p-statement.md", "my own words");
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    void refusals_data() {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* call, const char* cause) { QTest::newRow(call) << cause; };
        row("convert a.in --to dunzou -o ./a.in", "one of the input files");
        row("convert a.in --format mine.json --to dunzou -o mine.json", "one of the input files");
        row("convert tower.tmx --piece other=floor --to dunzou -o tower.tsx", "one of the input files");
        row("convert tower.tmx --piece other=floor --to dunzou -o tower.png", "one of the input files");
        row("convert a.in --to tmx -o tower.tmx", "another program's Tiled map");
        row("convert a.in --to grid -o tower.tmx", "another program's Tiled map");
        row("check a.in a.out a.out a.in", "one of the input files");
        row("check --format mine.json a.in a.out a.out mine.json", "one of the input files");
        row("generate --format hdu3442 --for hydro --sample a.in --pack a.in", "one of the input files");
        row("generate --format hdu3442 --for luogu --pack p.zip",
            "p-statement.md: cannot be written: it exists");
        row("stress --format hdu3442 --save sol.c -- sol.c", "one of the input files");
        row("stress --format hdu3442 --save word.h -- sol.c", "one of the input files");
        row("stress --format hdu3442 --save a.in -- sol.c a.in", "one of the input files");
        row("stress --format hdu3442 --save helper.py -- sol.c", "it is a source file");
    }

    void refusals() {
        const QFETCH(QString, cause);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        if (words.first() == "stress")
            REQUIRE_COMPILER_FOR("sol.c");
        const auto before = snapshot();
        const CliRun run = cli(words);
        QVERIFY2(run.err.contains(cause) && run.out.isEmpty(), qPrintable(run.err));
        QCOMPARE(run.exitCode, words.first() == "check" ? 3 : 2);
        QCOMPARE(snapshot(), before);
    }

    void anInputIsKnownByAnyPath() {
        REQUIRE_PROGRAM("sh");
        QCOMPARE(inShell("ln -s a.in soft && ln a.in hard").exitCode, 0);
        const auto before = snapshot();
        for (const QString call : {"a.in -o soft", "soft -o a.in", "a.in -o hard", "-o a.in < a.in"})
            QVERIFY2(inShell(R"("$0" convert --to dunzou )" + call).err.contains("one of the input files"),
                     qPrintable(call));
        QCOMPARE(snapshot(), before);
    }

    void aReplacedFileKeepsItsLinkAndItsPermissions() {
        REQUIRE_PROGRAM("sh");
        QCOMPARE(
            inShell(R"(chmod 640 a.out && ln -s a.out link && "$0" convert a.in --to grid -o link)").exitCode,
            0);
        QCOMPARE(readBytes("a.out"), "$!A\n");
        QVERIFY(QFileInfo("link").isSymbolicLink());
        QVERIFY(!QFile::permissions("a.out").testFlag(QFile::ReadOther));
    }

    void withoutTheDrawingProgramAMapIsWrittenWithANote() {
        if (isWindows)
            QSKIP("a copy of the program would not find its libraries");
        const QTemporaryDir folder;
        const QString alone = folder.filePath("dunzou-cli");
        const QString map = folder.filePath("a.tmx");
        QVERIFY(QFile::copy(DUNZOU_CLI, alone));
        const CliRun run = runProgram(alone, {"convert", "--to", "tmx", "-o", map}, "1\n1 3\n$!A\n");
        QCOMPARE(run.exitCode, 0);
        QVERIFY2(run.err.contains("the picture is left out, since dunzou-draw failed"), qPrintable(run.err));
        QCOMPARE(cli({"solve", map}).out, "Case 1: damage 1, seconds 1\n");
    }

    void aTilesetsPictureIsReplacedOnlyIfItIsStillOurs() {
        const auto exportWith = [](const QByteArray& pieces) {
            return cli({"convert", "--to", "tmx", "-o", "level.tmx"},
                       R"({"format": "dunzou", "version": 2, "pieces": {")" + pieces +
                           R"(": {"cost": 2}}, "maps": [{"rows": [".."]}]})")
                .exitCode;
        };
        QCOMPARE(exportWith("p"), 0);
        const QByteArray first = readBytes("level.tmx.png");
        QCOMPARE(exportWith("p-z"), 0);
        QVERIFY(readBytes("level.tmx.png") != first && !QFile::exists("level.tmx.2.png"));

        writeFile("level.tmx.png", "painted over");
        QCOMPARE(exportWith("p"), 0);
        QCOMPARE(readBytes("level.tmx.png"), "painted over");
        QCOMPARE(readBytes("level.tmx.2.png"), first);
        QVERIFY(readBytes("level.tmx").contains(R"(source="level.tmx.2.png")"));

        writeFile("level.tmx", readBytes("level.tmx").replace("<map ", R"(<map tiledversion="1.8.2" )"));
        QCOMPARE(exportWith("p"), 2);
    }

    void aFailedWriteNamesItsCauseAndLeavesNothing() {
        REQUIRE_PROGRAM("sh");
        const auto before = snapshot();
        // The first files of each are below the limit.
        for (const QString call :
             {"generate --format hdu3442 --pack new/set",
              "generate --format hdu3442 --for luogu --pack q.zip", "convert --to tmx -o a.out"}) {
            const CliRun run =
                inShell(R"(ulimit -f 12; "$0" generate --format hdu1026 --size 100x100 | "$0" )" + call);
            QVERIFY2(run.exitCode == 2 && run.err.contains("File too large"), qPrintable(run.err));
            QCOMPARE(snapshot(), before);
        }
        if (!QFile::exists("/dev/full"))
            QSKIP("needs /dev/full");
        for (const QString call : {"convert a.in --to grid -o /dev/full", "solve a.in > /dev/full",
                                   "generate --format hdu1026 --cases 50 > /dev/full"})
            QVERIFY2(inShell(R"("$0" )" + call).err.contains("No space left"), qPrintable(call));
    }

    void aBatchIsUndoneIfItsLastFileCannotBePutInPlace() {
        const auto before = snapshot();
        {
            FileBatch batch;
            for (const char* name : {"a.out", "new", "last"})
                batch.add(name, "text");
            QDir().mkdir("last");
            QVERIFY_THROWS_EXCEPTION(WriteError, batch.commit());
        }
        QDir().rmdir("last");
        QCOMPARE(snapshot(), before);
    }

    void anInterruptWaitsUntilTheBatchIsClearedAway() {
        static bool wasInterrupted = false;
        const auto earlier = std::signal(SIGINT, [](int) { wasInterrupted = true; });
        const auto before = snapshot();
        {
            FileBatch batch;
            batch.addFolder("set");
            batch.add("set/1.in", "text");
            std::raise(SIGINT);
            QVERIFY_THROWS_EXCEPTION(Cancelled, batch.add("set/1.out", "text"));
            QVERIFY(!wasInterrupted);
        }
        std::signal(SIGINT, earlier);
        QVERIFY(wasInterrupted);
        QCOMPARE(snapshot(), before);
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
