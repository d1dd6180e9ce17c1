#include "solver/search/solve.h"
#include "tests/support/cli_run.h"
#include "tests/support/meanings.h"
#include "tests/support/random_maps.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

/// What saving gives after an edit, or the first thing that keeps it from being saved.
QString savedAfter(std::string_view text, const std::function<void(Level&)>& edit) {
    const MapFile file = readMaps(text, guessing()).file;
    Level map = *file.cases.front();
    edit(map);
    const Misfits misfits = findMisfits(casesOf({map}), file.format);
    return hasMisfit(misfits, Misfit::Severity::Blocking)
               ? misfits.front().message
               : QString::fromStdString(writeMaps(casesOf({map}), file.format, file.layout));
}

} // namespace

class SymbolsTest : public QObject {
    Q_OBJECT

private slots:
    void commonMazesAreGuessedAndGivenBack_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("sketch");
        const auto row = [](const char* name, const char* text, const char* sketch) {
            QTest::newRow(name) << QByteArray(text) << sketch;
        };
        row("S and E", "#####\n#S E#\n#####\n", "#####/#$.!#/#####");
        row("A and B", "## B\nA  #\n####\n", "##.!/$..#/####");
        row("Pac-Man", "%%%%%%\n%P G.%\n%%%%%%\n", "######/#$.5!#/######");
        row("fences", "+-+-+\n|S  |\n+-+G+\n", "#####/#$..#/###!#");
        row("blocks", "█████\r\n█S E█\r\n█████", "#####/#$.!#/#####");
        row("spaced", "W W W W\nW S o G\nW W W W\n", "####/#$.!/####");
        row("short rows", "####\nS  E\n#\n", "####/$..!/#...");
        row("table", "-1,-1,-1\n17, 17,-1\n", "$../..!");
        row("empty fields", ",-1,-1\n17,17,-1\n", "$../..!");
        row("fenced table", "12,12,12,12\n12,-1,-1,12\n12,12,12,12\n", "####/#!$#/####");
        row("under a header", "2 3\nP@.\n..Z\n", "$#./..!");
        row("in a code block", "```\n#S #\n# E#\n```\n", "#$.#/#.!#");
    }

    void commonMazesAreGuessedAndGivenBack() {
        const QFETCH(QByteArray, text);
        const QFETCH(QString, sketch);
        const ReadResult result = readMaps(viewOf(text), guessing());
        QCOMPARE(sketchOf(result), sketch);
        QCOMPARE(result.file.format, symbolsFormat());
        QCOMPARE(savedAfter(viewOf(text), [](Level&) {}), text);
    }

    void withoutFlagsTheRefusalListsTheSymbolsAndFlagsThatWork() {
        const QString path = dataFile("foreign/corridor.lay");
        const CliRun refused = cli({"solve", path});
        QCOMPARE(refused.exitCode, 2);
        QVERIFY2(refused.err.contains(":1:1: '%', 'P', a space are not cells"), qPrintable(refused.err));
        QVERIFY(refused.err.contains("--piece '%=wall' --piece P=start --piece ' =floor'"));
        const CliRun run = cli({"solve", path, "--piece", "%=wall", "--piece", "P=start", "--piece",
                                " =floor", "--piece", ".=goal"});
        QCOMPARE(run.out, "Case 1: damage 0, seconds 3\n");
        QVERIFY(run.err.contains(":4:1: note: short rows were padded to 6 cells"));
    }

    void flagsOutweighTheDefaultSymbols() {
        QCOMPARE(sketchOf(readMaps("A1#\n01B\n", flagged({"A=start", "B=goal", "1=wall", "#=3", "0=floor"}))),
                 "$#3/.#!");
        QCOMPARE(sketchOf(readMaps("S=?\n~#E\n", flagged({"S=start", "E=goal", "==A", "other=wall"}))),
                 "$A#/##!");
        QCOMPARE(sketchOf(readMaps("5,-1,40\n2147483688,7,-1\n", flagged({"5=start", "7=goal", "40=wall"}))),
                 "$.#/#!.");
        QVERIFY(notesOf(readMaps("S 2\n##G\n", flagged({"S=start", "G=goal", " =floor"})))
                    .contains("'2' = Monster"));
    }

    void badFlagsAreRefused() {
        QVERIFY(cli({"solve", "--piece", "S=lava"}, "S.\n").err.contains("--piece takes SYMBOL=MEANING"));
        QVERIFY(sketchOf(readMaps("S.\n", flagged({"SS=wall"}))).contains("'SS' cannot be a symbol"));
        QVERIFY(sketchOf(readMaps("S.\n.\1\n", flagged({"other=wall"}))).endsWith("is not a cell"));
        QVERIFY(sketchOf(readMaps("S.\n", flagged({}, {"Ground"}))).contains("--layer is for Tiled maps"));
        QVERIFY(sketchOf(readMapFile(dataFile("cases/mixed.dunzou"), flagged({"S=wall"})))
                    .contains("meanings already"));
        QVERIFY(
            sketchOf(readMaps("12 4\nS..\n..E\n", flagged({"other=floor"}))).contains("looks like a header"));
    }

    void aTableMayComeFromASpreadsheetButNotHoldSlips() {
        const auto read = [](std::string_view text) {
            return sketchOf(readMaps(text, flagged({"40=wall", "5=floor"})));
        };
        QCOMPARE(read("\"5\";40.0;\n;;5\n"), "$#./..!");
        QCOMPARE(read("5,40,5\n5,#REF!,5\n"), "'#REF!' is not a tile's number");
        QCOMPARE(read("5,Infinity,5\n5,40,5\n"), "'Infinity' is not a tile's number");
        QCOMPARE(read("5,40\n\n5,5\n"), "a blank line within the grid");
    }

    void repeatedEndsAmongOtherSymbolsHaveNoMeaning() {
        const QString path = dataFile("faults/sokoban.xsb");
        QCOMPARE(solve(*readMapFile(path, guessing()).file.cases.front()).status, Status::MissingEnds);
        QVERIFY(sketchOf(readMapFile(path, flagged({"@=start", "other=floor"})))
                    .startsWith("'$' stands on 2 cells"));
        QCOMPARE(sketchOf(readMapFile(path, flagged({"@=start", ".=goal", "$=wall", " =floor"}))),
                 "#######/#$.#.T#/#.#..T#/#######");
        QCOMPARE(solve(*readMaps("$  ! $\n", flagged({" =floor"})).file.cases.front()).route.score,
                 (Score{0, 2}));
    }

    void aTableOfSmallNumbersIsNotTakenForMonsters() {
        for (const char* text : {"<room>\n<cells>\n2,4,1,\n1,1,3\n</cells>\n</room>\n",
                                 "2,4,1\n1,1,3\n5,5,5\n", "2 4 1 1\n1 1 3 1\n5 5 5 1\n"})
            QVERIFY2(sketchOf(readMaps(text)).startsWith("this is a table of tile ids"), text);
        QCOMPARE(sketchOf(readMaps("2,4,1\n1,1,3\n", {.format = gridFormat()})), "$41/11!");
    }

    void severalGoalsAreAllGoals() {
        const ReadResult result = readMaps("E  S E\n", flagged({"S=start", "E=goal", " =floor"}));
        QCOMPARE(solve(*result.file.cases.front()).route.score, (Score{0, 2}));
    }

    void savingChangesOnlyTheEditedCells() {
        QCOMPARE(savedAfter("%%%%%\n%P o%\n%%\n", [](Level& map) { map.cells[{2, 3}] = '#'; }),
                 "%%%%%\n%P o%\n%% %\n");
        QCOMPARE(savedAfter("#####\n#S E#\n", [](Level& map) { map.start = Position{1, 2}; }),
                 "#####\n# SE#\n");
        QCOMPARE(
            savedAfter("12, 12, 12\n12, -1, 12\n12, 12, 12\n", [](Level& map) { map.cells[{0, 1}] = '.'; }),
            "12, -1, 12\n12, -1, 12\n12, 12, 12\n");
        QCOMPARE(savedAfter("#####\n#S E#\n", [](Level& map) { map.cells[{1, 2}] = '7'; }),
                 "the file has no symbol for what stands at (1,2)");
    }

    void anyMapSurvivesBeingSpelledOtherwise() {
        RandomMaps random(16);
        for (int round = 0; round < 100; ++round) {
            const Level map = random.map(random.size(9));
            QStringList pieces;
            for (const Symbol symbol : std::string_view(".#123456789ABCDE"))
                pieces << QChar(u'一' + symbol) + ('=' + QString(symbol));
            QString text;
            for (const QChar cell : rowsOf(map))
                text += cell == '/' ? QChar('\n') : QChar(u'一' + cell.unicode());
            const ReadResult result = readMaps(viewOf(text.toUtf8()), flagged(pieces));
            QVERIFY2(!result.error, qPrintable(sketchOf(result)));
            QCOMPARE(rowsOf(*result.file.cases.front()), rowsOf(map));
        }
    }
};

QTEST_GUILESS_MAIN(SymbolsTest)
#include "symbols_test.moc"
