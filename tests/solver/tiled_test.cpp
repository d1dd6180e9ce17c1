#include "solver/tiled/tiled_format.h"
#include "tests/support/cli_run.h"
#include "tests/support/meanings.h"
#include "tests/support/random_maps.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtEndian>

using namespace dunzou;
using namespace dunzou::test;

namespace {

QByteArray tmx(const QByteArray& inside, const QByteArray& attributes = "width='3' height='2'") {
    return "<map tilewidth='8' tileheight='8' " + attributes + '>' + inside + "</map>";
}

QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

QByteArray layer(const QByteArray& attributes, const QByteArray& data) {
    return "<layer name='L'><data " + attributes + '>' + data + "</data></layer>";
}

QByteArray littleEndian(const std::vector<std::uint32_t>& tiles) {
    QByteArray bytes(4 * std::ssize(tiles), '\0');
    qToLittleEndian<std::uint32_t>(tiles.data(), std::ssize(tiles), bytes.data());
    return bytes;
}

QByteArray zlib(const QByteArray& bytes) {
    return qCompress(bytes).mid(4).toBase64();
}

QString sketch(const QByteArray& text, const QStringList& pieces = {"2=wall", "other=floor"}) {
    return sketchOf(readMaps(viewOf(text), flagged(pieces)));
}

QString withObjects(const QByteArray& objects) {
    return sketch(tmx("<objectgroup>" + objects + "</objectgroup>"));
}

Level ornateLevel(unsigned seed) {
    Level level = RandomMaps(seed).level({6, 7});
    level.name = "塔 <\"&\\>";
    return level;
}

/// Has the real Tiled open a map and save it again.
bool resaveInTiled(const QString& from, const QString& to) {
    const QTemporaryDir home;
    QProcess tiled;
    QProcessEnvironment environment;
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("HOME", home.path());
    tiled.setProcessEnvironment(environment);
    tiled.start("tiled", {"--export-map", to.endsWith("tmx") ? "tmx" : "json", from, to});
    return tiled.waitForFinished(-1) && tiled.exitCode() == 0;
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameTiles() {
        const QByteArray bytes = littleEndian({1, 0x8000'0002, 0, 0xE000'0002, 1, 1});
        for (
            const QByteArray& text :
            {tmx(layer("encoding='csv'", "1,2147483650,0,\n3758096386,1,1")),
             tmx(layer("",
                       "<tile gid='1'/><tile gid='2'/><tile/><tile gid='2'/><tile gid='1'/><tile gid='1'/>")),
             tmx(layer("encoding='base64'", "\n  " + bytes.toBase64() + '\n')),
             tmx(layer("encoding='base64' compression='zlib'", zlib(bytes))),
             json(
                 "{'width': 3, 'height': 2, 'layers': [{'type': 'tilelayer', 'data': [1,2147483650,0,2,1,1]}]}"),
             json(
                 "{'width': 3, 'height': 2, 'layers': [{'type': 'tilelayer', 'encoding': 'base64', 'compression': 'zlib', 'data': '" +
                 zlib(bytes) + "'}]}")})
            QCOMPARE(sketch(text), ".#./#..");
    }

    void anExternalTilesetSaysWhatIsInTheWay() {
        const QString path = dataFile("foreign/tower.tmx");
        QCOMPARE(sketchOf(readMapFile(path, guessing())), "$#.!/.#../....");
        QCOMPARE(sketchOf(readMapFile(path, flagged({"4=3", "3=floor", "other=floor"}))), "$#.!/..../.3..");
        QCOMPARE(
            sketchOf(readMapFile(path)),
            "this is a Tiled map; say what the tiles 1, 4 mean, as in --piece 1=floor --piece 4=nothing");
    }

    void layersAreChosenByNameOrGroup() {
        const auto only = [](const QStringList& layers) {
            return sketchOf(
                readMapFile(dataFile("foreign/tower.tmx"), flagged({"4=wall", "other=floor"}, layers)));
        };
        QCOMPARE(only({"Moss"}), "$..!/..../.#..");
        QCOMPARE(only({"Upper"}), "$#.!/.#../.#..");
        QCOMPARE(only({"Roof"}),
                 "there is no layer 'Roof'; the map has 'Ground', 'Upper/Stone', 'Upper/Moss', 'Things'");
        QCOMPARE(sketch(tmx("<group visible='0'>" + layer("encoding='csv'", "2,2,2,2,2,2") + "</group>")),
                 ".../...");
    }

    void anInfiniteMapIsCroppedToItsTiles() {
        const ReadResult result = readMapFile(dataFile("foreign/infinite.tmj"), guessing());
        QCOMPARE(sketchOf(result), "$#../..#!");
        QCOMPARE(notesOf(result), "the cell (0,0) is Tiled's x -2, y -1");
    }

    void objectsAreEndsAndPieces() {
        QCOMPARE(
            withObjects(
                "<object class='Archer' x='9' y='1'/><object name='Player Start' x='0' y='8' width='8' height='8'/>"),
            ".D./$..");
        QCOMPARE(
            withObjects(
                "<object type='wall' x='8' y='0' width='16' height='16'/><object type='lamp' x='1' y='1'/>"),
            ".##/.##");
        QCOMPARE(withObjects("<object type='wall' x='8' y='0' width='16' height='8' rotation='90'/>"),
                 "#../#..");
        QCOMPARE(withObjects("<object type='wall' x='4' y='12'><polyline points='0,0 16,0 16,-8'/></object>"),
                 "..#/###");
        // A picture hangs from its bottom left corner.
        QCOMPARE(withObjects("<object gid='2' x='8' y='8' width='8' height='8'/>"), ".#./...");
    }

    void whatIsMissingOrElsewhereIsANote() {
        for (const QByteArray source :
             {"gone.tsx", "file:///gone.tsx", "//server/share/a.tsx", ":/problems/hdu1026.json", "."}) {
            ReadOptions options = flagged({"other=wall"});
            options.folder = dataFile("foreign");
            const ReadResult result = readMaps(viewOf(tmx("<tileset firstgid='1' source='" + source + "'/>" +
                                                          layer("encoding='csv'", "1,0,0,0,0,0"))),
                                               options);
            QCOMPARE(sketchOf(result), "#../...");
            QCOMPARE(notesOf(result), source + " was not found among the local files");
        }
    }

    void whatCannotBeReadIsRefusedByName_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const QByteArray& text) {
            QTest::newRow(cause) << text << cause;
        };
        const auto chunkAt = [](const QByteArray& x) {
            return "<chunk y='0' width='1' height='1' x='" + x + "'>1</chunk>";
        };
        row("hexagonal", tmx("", "orientation='hexagonal'"));
        row("staggered", tmx("", "orientation='staggered'"));
        row("Zstandard", tmx(layer("encoding='base64' compression='zstd'", "AAAA")));
        row("5 cells where 6", tmx(layer("encoding='csv'", "1,1,1,1,1")));
        row("cut off",
            tmx(layer("encoding='base64' compression='zlib'", zlib(QByteArray(24, '\1')).left(8))));
        row("more tiles than",
            tmx(layer("encoding='base64' compression='zlib'", zlib(QByteArray(1 << 24, '\0')))));
        row("4096", tmx("", "width='2000000000' height='2000000000'"));
        row("past the limit",
            tmx(layer("encoding='csv'", chunkAt("0") + chunkAt("100000000")), "infinite='1'"));
        row("'x'", tmx(layer("encoding='csv'", chunkAt("99999999999")), "infinite='1'"));
        row("entit", "<!DOCTYPE map [<!ENTITY a '1,1,1'>]>" + tmx(layer("encoding='csv'", "&a;,&a;")));
    }

    void whatCannotBeReadIsRefusedByName() {
        const QFETCH(QByteArray, text);
        const QFETCH(QString, cause);
        QVERIFY2(sketch(text).contains(cause), qPrintable(sketch(text)));
    }

    void anyLevelComesBackWhole() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const Format format = seed % 2 == 0 ? tmxFormat() : tmjFormat();
            const Level level = ornateLevel(seed);
            const ReadResult result =
                readMaps(writeMaps(casesOf({level}), format, {.tiled = {.route = {{0, 0}, {0, 1}}}}));
            QVERIFY2(!result.error, qPrintable(sketchOf(result)));
            QCOMPARE(*result.file.cases.front(), level);
            QVERIFY(!result.file.layout.import);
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
            QCOMPARE(
                writeMapFile(ours, casesOf({level}), format, {.tiled = {.route = {{0, 0}, {0, 1}, {1, 1}}}}),
                std::nullopt);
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

    void eachOfTiledsExamplesOpensAlikeInBothFormatsOrIsRefusedByName() {
        REQUIRE_PROGRAM("tiled");
        const QTemporaryDir folder;
        QDirIterator examples("/usr/share/doc/tiled/examples", {"*.tmx"}, QDir::Files,
                              QDirIterator::Subdirectories);
        if (!examples.hasNext())
            QSKIP("Tiled's examples are not installed");
        while (examples.hasNext()) {
            const QString path = examples.next();
            const ReadResult result = readMapFile(path, guessing());
            if (result.error) {
                QVERIFY2(sketchOf(result).contains(QRegularExpression("is (hexagonal|staggered)")),
                         qPrintable(path));
                continue;
            }
            QVERIFY2(resaveInTiled(path, folder.filePath("map.tmj")), qPrintable(path));
            QCOMPARE(sketchOf(readMapFile(folder.filePath("map.tmj"), guessing())), sketchOf(result));
        }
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

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"
