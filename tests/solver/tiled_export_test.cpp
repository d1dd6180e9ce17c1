#include "solver/io/foreign/level_source.h"
#include "solver/io/tiled/tiled_format.h"
#include "tests/support/cli_run.h"
#include "tests/support/meanings.h"
#include "tests/support/random_maps.h"
#include "tests/support/tiled_maps.h"

#include <QStandardPaths>

using namespace dunzou;
using namespace dunzou::test;

namespace {

Level ornateLevel(unsigned seed) {
    Level level = RandomMaps(seed).level({6, 7});
    level.name = "塔 <\"&\\>";
    return level;
}

} // namespace

class TiledExportTest : public QObject {
    Q_OBJECT

private slots:
    void anyLevelComesBackWhole() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Format format = seed % 2 == 0 ? tmxFormat() : tmjFormat();
            const Level level = ornateLevel(seed);
            const ReadResult result =
                readMaps(writeMaps(casesOf({level}), format, {.tiled = {.route = {{0, 0}, {0, 1}}}}));
            QVERIFY2(!result.error, qPrintable(sketchOf(result)));
            QCOMPARE(*result.file.cases.front(), level);
            QVERIFY(!importOf(*result.file.cases.front()));
        }
    }

    void releasedExportsOpenWhole() {
        const Level level = *readMapFile(dataFile("faults/campaign.dunzou")).file.cases.back();
        for (const QString suffix : {"tmx", "tmj"}) {
            const ReadResult result = readMapFile(dataFile("versions/exported-level." + suffix));
            QVERIFY2(!result.error && !importOf(*result.file.cases.front()), qPrintable(sketchOf(result)));
            QCOMPARE(*result.file.cases.front(), level);
        }
    }

    void ourExportComesBackWholeFromTheRealTiled() {
        REQUIRE_PROGRAM("tiled");
        const QTemporaryDir folder;
        for (unsigned seed = 0; seed < 4; ++seed) {
            const Format format = seed % 2 == 0 ? tmxFormat() : tmjFormat();
            const QString ours = folder.filePath("ours." + format->suffix());
            const QString theirs = folder.filePath(seed < 2 ? "theirs.tmx" : "theirs.tmj");
            const Level level = ornateLevel(seed);
            writeMapFile(ours, casesOf({level}), format,
                         {.tiled = {.pictures = {.sheet = "a picture"}, .route = {{0, 0}, {0, 1}, {1, 1}}}});
            QVERIFY(resaveInTiled(ours, theirs));
            const ReadResult result = readMapFile(theirs);
            QVERIFY2(!result.error, qPrintable(sketchOf(result)));
            QCOMPARE(*result.file.cases.front(), level);
            QCOMPARE(notesOf(result), "");
            QVERIFY(readBytes(theirs).contains("polyline"));
            QCOMPARE(tiledAuthorOfFile(ours), TiledAuthor::Dunzou);
            QCOMPARE(tiledAuthorOfFile(theirs), TiledAuthor::DunzouThenTiled);
        }
    }

    void aMapOnStandardOutputShowsItsTilesInTiled() {
        REQUIRE_PROGRAM("tmxrasterizer");
        const QTemporaryDir folder;
        const QString beside = folder.filePath("beside.tmx");
        QCOMPARE(cli({"convert", "--to", "tmx", "-o", beside}, "$3#\nA.!\n").exitCode, 0);
        const QString alone =
            writeFile(folder.filePath("alone.tmx"), cli({"convert", "--to", "tmx"}, "$3#\nA.!\n").out);
        for (const QString& map : {beside, alone})
            QVERIFY(runTiledTool("tmxrasterizer", {map, map + ".drawn.png"}));
        QVERIFY(readBytes(alone + ".drawn.png") == readBytes(beside + ".drawn.png"));
    }

    void convertWritesOneCaseAndSparesTheDesignersMap() {
        const QTemporaryDir folder;
        const QByteArray twoCases = "2\n1 2\n$!\n1 3\n$.!\n";
        QVERIFY(cli({"convert", "--to", "tmx"}, twoCases).err.contains("--case N"));
        QCOMPARE(cli({"convert", "--to", "tmj", "--case", "2", "--route", "-o", folder.filePath("a.tmj")},
                     twoCases)
                     .exitCode,
                 0);
        QCOMPARE(sketchOf(readMapFile(folder.filePath("a.tmj"))), "$.!");
        QVERIFY(readBytes(folder.filePath("a.tmj.png")).startsWith("\x89PNG"));

        const QByteArray theirs = tmx(layer("encoding='csv'", "1,1,1,1,1,1"));
        const QString path = writeFile(folder.filePath("b.tmx"), theirs);
        QCOMPARE(cli({"convert", path, "--piece", "1=floor", "--to", "tmx", "-o", path}).exitCode, 2);
        QCOMPARE(readBytes(path), theirs);
    }
};

QTEST_GUILESS_MAIN(TiledExportTest)
#include "tiled_export_test.moc"
