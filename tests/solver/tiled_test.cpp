#include "solver/io/foreign/level_source.h"
#include "solver/io/tiled/tiled_format.h"
#include "solver/search/solve.h"
#include "solver/text/verdict_text.h"
#include "tests/support/cli_run.h"
#include "tests/support/meanings.h"
#include "tests/support/tiled_maps.h"

#include <QDirIterator>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QtEndian>

using namespace dunzou;
using namespace dunzou::test;

namespace {

QByteArray json(QByteArray text) {
    return text.replace('\'', '"');
}

QByteArray littleEndian(const std::vector<std::uint32_t>& tiles) {
    QByteArray bytes(4 * std::ssize(tiles), '\0');
    qToLittleEndian<std::uint32_t>(tiles.data(), std::ssize(tiles), bytes.data());
    return bytes;
}

QByteArray zlib(const QByteArray& bytes) {
    return qCompress(bytes).mid(4).toBase64();
}

/// A Zstandard frame that holds these blocks.
QByteArray zstd(const QByteArray& blocks) {
    return (QByteArray::fromHex("28b52ffd 0038") + blocks).toBase64();
}

QString sketch(const QByteArray& text, const QStringList& pieces = {"2=wall", "other=floor"}) {
    return sketchOf(readMaps(viewOf(text), flagged(pieces)));
}

QString withObjects(const QByteArray& objects) {
    return sketch(tmx("<objectgroup>" + objects + "</objectgroup>"));
}

QByteArray flagProperty(const QByteArray& name, const QByteArray& value) {
    return "<properties><property name='" + name + "' type='bool' value='" + value + "'/></properties>";
}

/// The answer in words, or the cause of the refusal.
QString answerTo(const QString& path) {
    const ReadResult result = readMapFile(path, flagged({"other=floor"}));
    return result.error ? result.error->message.section(';', 0, 0)
                        : headline(Answer::of(solve(*result.file.cases.front())));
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
             tmx(layer("encoding='base64' compression='zstd'", zstd(QByteArray::fromHex("c10000") + bytes))),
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

    void theTilesOfAMissingTilesetMustBeNamed() {
        for (const QByteArray source :
             {"gone.tsx", "file:///gone.tsx", "//server/share/a.tsx", ":/problems/hdu1026.json", "."}) {
            const auto read = [&](ReadOptions options) {
                options.folder = dataFile("foreign");
                return readMaps(viewOf(tmx("<tileset firstgid='1' source='" + source + "'/>" +
                                           layer("encoding='csv'", "1,0,0,0,0,0"))),
                                options);
            };
            const QString cause = source + " was not found among the local files";
            QVERIFY(sketchOf(read(flagged({"other=wall"})))
                        .startsWith(cause + "; only --piece can give 1 a meaning"));
            QCOMPARE(sketchOf(read(flagged({"1=wall"}))), "#../...");
            QCOMPARE(notesOf(read(flagged({"1=wall"}))), cause);
            QCOMPARE(solve(*read(guessing()).file.cases.front()).status, Status::MissingEnds);
        }
        QVERIFY(withObjects("<object template='gone.tx' x='1' y='1'/>").contains("--piece 'gone.tx=wall'"));
    }

    void labelsAndShapesAreResolvedAsInTiled_data() {
        QTest::addColumn<QString>("answer");
        const auto row = [](const char* name, const char* answer) { QTest::newRow(name) << answer; };
        row("tile-object-inherits/crate", "0 damage · 4 s");
        row("tile-object-inherits/open", "0 damage · 2 s");
        row("tile-object-inherits/hp", "0 damage · 11 s");
        row("tile-object-inherits/damage", "7 damage · 2 s");
        row("collision-extent/house", "0 damage · 6 s");
        row("collision-extent/tree", "0 damage · 2 s");
        row("template-polygon/map", "0 damage · 6 s");
        row("template-collider/map", "0 damage · 4 s");
        row("properties/template-linked", "No route");
        row("properties/template-embedded", "No route");
        row("properties/object-reference", "0 damage · 4 s");
        row("properties/empty-target", "0 damage · 4 s");
        row("properties/empty-string", "0 damage · 4 s");
        row("properties/class-property", "0 damage · 4 s");
        row("project-class/map", "0 damage · 4 s");
        row("objects/red-key-blue-door", "No route");
        row("objects/two-portal-pairs", "No route");
        row("objects/patrol", "3 damage · 15 s");
        row("cost-dropped/big", "tile 2: its cost is 1001, not a whole number from 0 to 999");
        row("cost-dropped/fraction", "tile 2: its cost is 7.5, not a whole number from 0 to 999");
    }

    void labelsAndShapesAreResolvedAsInTiled() {
        const QFETCH(QString, answer);
        const QString path = dataFile(QString("tiled/%1.tmx").arg(QTest::currentDataTag()));
        QCOMPARE(answerTo(path), answer);

        // Tiled's own export must mean the same, though Tiled 1.8 knows no classes in a project.
        REQUIRE_PROGRAM("tiled");
        const QTemporaryDir folder;
        for (const QString name : {"resolved.tmx", "resolved.tmj"}) {
            QVERIFY(
                resaveInTiled(path, folder.filePath(name),
                              {"--detach-templates", "--resolve-types-and-properties", "--embed-tilesets"}));
            QVERIFY2(path.contains("project-class") || answerTo(folder.filePath(name)) == answer,
                     qPrintable(name + ": " + answerTo(folder.filePath(name))));
        }
    }

    void classDefaultsComeFromAProjectAboveTheMapAndYieldToTheObject() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkdir("maps");
        writeFile(
            folder.filePath("types.xml"),
            "<objecttypes><objecttype name='Rock'><property name='solid' type='bool' default='true'/></objecttype></objecttypes>");
        writeFile(folder.filePath("game.tiled-project"), json("{'objectTypesFile': 'types.xml'}"));
        const QString path =
            writeFile(folder.filePath("maps/a.tmx"),
                      tmx("<objectgroup><object type='Rock' x='1' y='1'/><object type='Rock' x='9' y='1'>" +
                          flagProperty("solid", "false") + "</object></objectgroup>"));
        QCOMPARE(sketchOf(readMapFile(path)), "#../...");
        writeFile(folder.filePath("game.tiled-project"), "{");
        QVERIFY(sketchOf(readMapFile(path)).contains("game.tiled-project:1:2"));
    }

    void collidersTurnAndScaleWithTheirTile() {
        // The collider is the upper half of a picture that is two cells high.
        const QByteArray tall =
            "<tileset firstgid='1' name='t' tilewidth='8' tileheight='16'><tile id='0'><objectgroup><object width='8' height='8'/></objectgroup></tile></tileset>";
        const auto inLayer = [&](std::uint32_t tile) {
            return sketch(tmx(tall + layer("encoding='csv'", "0,0,0,0," + QByteArray::number(tile) + ",0")),
                          {});
        };
        QCOMPARE(inLayer(1), ".#./...");
        QCOMPARE(inLayer(0x4000'0001), ".../.#.");
        QCOMPARE(inLayer(0xA000'0001), ".../..#");
        QCOMPARE(
            sketch(tmx(tall +
                       "<objectgroup><object gid='1' x='0' y='16' width='16' height='16'/></objectgroup>"),
                   {}),
            "##./...");
    }

    void whatTheFileStatesBeatsAGuess() {
        const QByteArray grass = "<tileset firstgid='1' name='t'><tile id='0'>" +
                                 flagProperty("collides", "false") + "</tile><tile id='1'>" +
                                 flagProperty("collides", "true") + "</tile></tileset>";
        const auto guessed = [](const QByteArray& inside) {
            return rowsOf(*readMaps(viewOf(tmx(inside)), guessing()).file.cases.front());
        };
        QCOMPARE(guessed(grass + "<layer name='Walls'><data encoding='csv'>1,1,0,2,3,0</data></layer>"),
                 ".../##.");
        // Tile 3 is ground, and so does not clear the wall that it also lies on.
        QCOMPARE(
            guessed(grass + layer("encoding='csv'", "3,3,3,2,3,3") + layer("encoding='csv'", "0,0,0,3,0,0")),
            ".../#..");

        const QByteArray hidden = "<objectgroup visible='0'><object type='start' x='9' y='1'/></objectgroup>";
        QCOMPARE(sketch(tmx(hidden)), ".$./...");
        QCOMPARE(sketch(tmx(hidden + "<objectgroup><object type='start' x='1' y='1'/></objectgroup>")),
                 "$../...");

        const QByteArray mixed =
            "<objectgroup name='Obstacles'><object x='1' y='1'/><object name='zombie' x='9' y='1'/><object name='blocker' gid='9' x='16' y='8'/></objectgroup>";
        QCOMPARE(guessed(mixed), "#.#/...");
        QVERIFY(sketch(tmx(mixed), {}).contains("objects zombie mean"));
        QCOMPARE(sketch(tmx(mixed), {"zombie=3"}), "#3#/...");
    }

    void anObjectWithNoMeaningIsNamedAndMakesTheAnswerProvisional() {
        const QTemporaryDir folder;
        const QString path =
            writeFile(folder.filePath("a.tmx"),
                      readBytes(dataFile("tiled/objects/patrol.tmx")).replace("guard", "ghost"));
        const CliRun run = cli({"solve", path, "--json", "--piece", "other=floor"});
        QVERIFY2(run.err.contains("provisional") && run.err.contains("ghost = Decoration"),
                 qPrintable(run.err));
        QVERIFY(run.out.contains(R"("provisional": true)"));
        QVERIFY(!cli({"solve", path, "--json", "--piece", "other=floor", "--piece", "ghost=nothing"})
                     .out.contains("provisional"));
        QCOMPARE(importOf(*readMapFile(path, guessing()).file.cases.front())->unexplainedCells.size(), 5U);
    }

    void doorsTakeTheKeyOfTheirNameOrColour() {
        // The hero passes the key, and then the door.
        const auto passes = [](const QByteArray& key, const QByteArray& door) {
            const ReadResult result = readMaps(viewOf(tmx(
                "<objectgroup><object type='start' x='1' y='1'/><object x='9' y='1' " + key +
                    "/><object x='17' y='1' " + door + "/><object type='goal' x='25' y='1'/></objectgroup>",
                "width='4' height='1'")));
            return QString(solve(*result.file.cases.front()).status == Status::Solved ? "yes" : "no") +
                   (importOf(*result.file.cases.front())->doubtfulTokens.empty() ? "" : "?");
        };
        QCOMPARE(passes("type='key'", "type='door'"), "yes");
        QCOMPARE(passes("type='RedKey'", "type='door' name='big red door'"), "yes");
        QCOMPARE(passes("name='key2'", "name='Door 2'"), "yes");
        QCOMPARE(passes("name='key1'", "name='door2'"), "no?");
        QCOMPARE(passes("type='key' name='rusty'", "type='door'"), "yes?");
        QCOMPARE(passes("type='floor'", "type='door'"), "yes?");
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
        row("damaged", tmx(layer("encoding='base64' compression='zstd'", "AAAA")));
        // Each block repeats a byte 131,072 times, which makes 13 GB in all.
        row("more tiles than the", tmx(layer("encoding='base64' compression='zstd'",
                                             zstd(QByteArray::fromHex("02001000").repeated(100'000) +
                                                  QByteArray::fromHex("03001000")))));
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
};

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"
