#include "solver/io/document/document.h"
#include "solver/io/formats/bare_grid.h"
#include "solver/io/formats/decoding.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace dunzou;
using namespace dunzou::test;

namespace {

const QString towers = "2\n2 3\n$.E\nC.!\n1 5\n$!...\n";
const QString monsters = "2 4\n...1\nX.29\n3 2\n.X\n52\n22\n";
const QString bareGrid = "#$...\n#A.3#\n##..!\n";

QString eachLine(const QString& text, const std::function<QString(QString)>& change) {
    QString changed;
    for (const QString& line : text.chopped(1).split('\n'))
        changed += change(line) + '\n';
    return changed;
}

QString withCellsPartedBy(const QString& text, const QString& separator) {
    return eachLine(text, [&](QString line) {
        return line.contains(' ') ? line.replace(' ', separator)
                                  : line.split("", Qt::SkipEmptyParts).join(separator);
    });
}

QString fullWidth(QString text) {
    for (QChar& character : text) {
        if (character == ' ')
            character = u'\u3000';
        else if (character > ' ' && character <= '~')
            character = QChar(character.unicode() + 0xFEE0);
    }
    return text;
}

using Mess = std::function<QString(QString)>;

/// Kinds of untidiness in the order in which they pile up: one from each group can be combined.
const std::vector<std::vector<Mess>> messes{
    {[](QString t) { return t.replace("...", "…"); },
     [](const QString& t) { return withCellsPartedBy(t, " "); },
     [](const QString& t) { return withCellsPartedBy(t, ","); },
     [](const QString& t) { return withCellsPartedBy(t, "\t"); },
     [](const QString& t) { return withCellsPartedBy(t, "; "); }},
    {[](const QString& t) { return t.toLower(); }},
    {fullWidth},
    {[](QString t) { return t.replace("\n", " \u00A0\n"); },
     [](QString t) { return t.replace("\n", "\u200B\n"); },
     [](const QString& t) { return eachLine(t, [](const QString& line) { return "\t  " + line; }); }},
    {[](const QString& t) { return eachLine(t, [](const QString& line) { return "// " + line; }); },
     [](const QString& t) { return eachLine(t, [](const QString& line) { return "> > " + line; }); },
     [](const QString& t) {
         return "/*\n" + eachLine(t, [](const QString& line) { return " * " + line; }) + " */\n";
     },
     [](const QString& t) { return eachLine(t, [](const QString& line) { return '"' + line + "\\n\","; }); },
     [](const QString& t) { return "```cpp\n" + t + "```\n"; }},
    {[](const QString& t) {
         return "## HDU 3442 Three Kingdoms\nSample Input\n" + t + "Sample Output\nCase 1: 5\n";
     },
     [](const QString& t) {
         return "样例输入：\n" + t + "样例输出：\n1s:(0,0)->(1,0)\n2s:FIGHT AT (1,0)\nFINISH\n";
     },
     [](const QString& t) { return "HDU1026\n-----\n" + t + "God please help our poor hero.\n"; }},
    {[](QString t) { return t.replace("\n", "\n\n"); }, [](const QString& t) { return t.chopped(1); },
     [](const QString& t) { return t + "\x1A"; }},
    {[](QString t) { return t.replace("\n", "\r\n"); }, [](QString t) { return t.replace("\n", "\r"); }},
};

QByteArray encoded(const QString& text, const char* encoding, bool withMark = false) {
    QStringEncoder encoder(encoding,
                           withMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);
    return encoder(text);
}

void compareWithClean(const QByteArray& messy, const QByteArray& clean) {
    const ReadResult expected = readMaps(viewOf(clean));
    const ReadResult actual = readMaps(viewOf(messy));
    const QString shown =
        QStringDecoder(QStringDecoder::encodingForData(messy).value_or(QStringDecoder::Utf8))(messy);
    QVERIFY2(!actual.error, qUtf8Printable(actual.error.value_or(Diagnostic{}).located(shown)));
    QVERIFY2(haveSameMaps(actual.file.cases, expected.file.cases), qUtf8Printable(shown));
    QCOMPARE(actual.file.format, expected.file.format);
    QVERIFY2(messy == clean || !actual.file.notes.empty(), qUtf8Printable(shown));
}

QByteArray document(const QByteArray& map) {
    return "{\"format\": \"dunzou\", \"version\": 1, \"maps\": [\n" + map + "]}";
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void pastedFilesGiveTheCleanMaps() {
        const QDir folder(dataFile("pasted"));
        const QStringList names = folder.entryList({"towers-*", "monsters-*"});
        QCOMPARE(names.size(), 14);
        for (const QString& name : names)
            compareWithClean(readBytes(folder.filePath(name)),
                             readBytes(folder.filePath(name.section('-', 0, 0) + ".txt")));
    }

    void kindsOfUntidinessCombine() {
        RandomMaps random(1);
        for (int i = 0; i < 3000 && !QTest::currentTestFailed(); ++i) {
            const QString clean = std::array{towers, monsters, bareGrid}[i % 3];
            QString text = clean;
            for (const auto& group : messes) {
                if (random.chance(40))
                    text = group[random.between(0, static_cast<int>(group.size()) - 1)](text);
            }
            const char* encoding = std::array{"UTF-8", "UTF-16LE", "UTF-16BE"}[random.between(0, 2)];
            compareWithClean(encoded(text, encoding, encoding != QByteArray("UTF-8") || random.chance(50)),
                             clean.toUtf8());
        }
    }

    void headingsInOtherEncodingsAreSkipped() {
        // GBK, Big5 and Windows-1252. The second byte of a character in the first two may be ASCII.
        for (const QByteArray heading :
             {"\xCA\xE4\xC8\xEB\xD1\xF9\xC0\xFD\xA3\xBA", "\xBF\xE9\xA4\x4A\xBD\x64\xA8\xD2\xA1\x47",
              "\xB3\x5C\xA4\x40 1", "Entr\xE9\x65 n\xB0 1", "\x97\x97\x97"}) {
            for (const QByteArray& clean : {towers.toUtf8(), monsters.toUtf8()})
                compareWithClean(heading + "\r\n" + clean + heading + "\r\nCase 1: 5\r\n", clean);
            compareWithClean(heading + "\n\n" + bareGrid.toUtf8(), bareGrid.toUtf8());
        }
        compareWithClean("\xCA\xE4\xC8\xEB\xA3\xBA" + monsters.toUtf8(), monsters.toUtf8());
        compareWithClean("Entr\xE9\x65\n" + bareGrid.toUtf8(), bareGrid.toUtf8());
    }

    void everyByteOrderMarkIsRead() {
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
            for (const QString& clean :
                 {towers, monsters, QString(document(R"({"name": "塔🏰", "rows": [".."]})"))})
                compareWithClean(encoded(clean, encoding, true), clean.toUtf8());
        }
    }

    void namesComeBackAsTheyWere() {
        Level level = Level::blank({1, 2});
        level.name = std::string("塔🏰 \"\\/\n\t\x01\x7F \uFFFD\uFFFF") + '\0';
        QCOMPARE(
            *readMaps(writeMaps({std::make_shared<const Level>(level)}, dunzouFormat())).file.cases.at(0),
            level);
        const std::string settings = writeLevelSettings(level);
        QVERIFY(std::ranges::all_of(settings, [](char byte) { return byte >= ' '; }));
        QCOMPARE(readLevelSettings(settings).name, level.name);
    }

    void wholeMapsAreSalvagedFromADocumentThatIsCutOffAnywhere() {
        const QByteArray first =
            R"({"format": "dunzou", "version": 2, "rules": {"gauge": 1e1}, "maps": [{"rows": [".1"]})";
        const QByteArray whole =
            first + R"(, {"x": [{"y": -1.5e3}], "name": "\u5854", "rows": ["2."], "goal": null})";
        for (qsizetype length = first.size(); length < whole.size(); ++length) {
            const ReadResult result = readMaps(viewOf(whole.left(length)), {.salvage = true});
            QVERIFY(result.error.has_value());
            QCOMPARE(result.file.cases.size(), 1U);
            QCOMPARE(result.file.cases.front()->rules.gauge, 10);
        }
    }

    void otherShapesGiveTheCleanMaps() {
        for (const QString& clean : {towers, monsters, bareGrid}) {
            const QString oneLine = QString(clean).replace('\n', ' ');
            compareWithClean(oneLine.toUtf8(), clean.toUtf8());
            compareWithClean(eachLine(clean, [](const QString& line) { return "# " + line; }).toUtf8(),
                             clean.toUtf8());
            if (clean == bareGrid)
                continue;
            compareWithClean(("Sample Input " + oneLine + "Sample Output Case 1: 5").toUtf8(),
                             clean.toUtf8());
            compareWithClean(eachLine(clean, [](const QString& line) { return '#' + line; }).toUtf8(),
                             clean.toUtf8());
            compareWithClean(withCellsPartedBy(clean, " ").replace('\n', ' ').toUtf8(), clean.toUtf8());
        }
        for (const int lines : {65'535, 65'536, 200'000})
            compareWithClean(QByteArray("Some words here\n").repeated(lines) + "2 2\n..\n..\n",
                             "2 2\n..\n..\n");
        compareWithClean(("Input: " + monsters).toUtf8(), monsters.toUtf8());
        compareWithClean(("2\n" + monsters).toUtf8(), monsters.toUtf8());
        const QByteArray json = document(R"({"rows": [".."]})");
        compareWithClean("```json\n" + json + "\n```\n", json);
        QVERIFY(haveSameMaps(readMaps(viewOf(QByteArray(json).replace(" ", " \u00A0"))).file.cases,
                             readMaps(viewOf(json)).file.cases));
        compareWithClean("A title\nTYPE octile\nheight 1\nwidth 3\nmap\nG T .\n",
                         "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto file = [](const char* name, const char* expected) {
            QTest::newRow(name) << readBytes(dataFile(QString("pasted/refused-%1.txt").arg(name)))
                                << expected;
        };
        file("short-row", "4:3: 2 cells where 3 are expected");
        file("long-row", "2:3: 3 cells where 2 are expected");
        file("two-goals", "3:4: a second goal");
        file("no-start", "2:1: case 1 has no start");
        file("unknown-cell", "3:2: '?' is not a cell");
        file("count-too-high", "1:1: 3 cases announced, 1 present");
        file("count-too-low", "1:1: 1 case announced, 2 present");
        file("cut-off", "6:1: case 2 ends after 1 of 3 rows");
        file("extra-row", "4:1: a row outside any case");
        file("too-large", "1:1: the map is past the limit of 4096");
        file("empty", "1:1: no map in the file");
        const auto text = [](const char* name, const QByteArray& input, const char* expected) {
            QTest::newRow(name) << input << expected;
        };
        text("missing row", "2 2\n..\n2 2\n..\n..\n", "3:1: case 1 ends after 1 of 2 rows");
        text("missing row before answers", "2 2\n..\nSample Output\n", "3:1: case 1 ends after 1 of 2 rows");
        text("no borrowing", "2 3\n..\n....\n", "2:3: 2 cells where 3");
        text("no borrowing on one line", "2 3 .. ....", "1:7: 2 cells where 3");
        text("lost first header", "1\n$.\n.!\n", "2:1: a row outside any case: the header");
        text("lost header, no count", "..\n..\n2 2\n..\n..\n", "1:1: a row outside any case");
        text("lost later header", "2 2\n..\n..\n...\n...\n", "4:1: a row outside any case");
        text("odd extra row", "2 4\n....\n....\nS..T\n", "4:1: a row outside any case");
        text("extra row after answers", "2 2\n..\n..\nSample Output\n.X\n", "5:1: a row outside any case");
        text("row with a remark", "2 2\n..\n..\n.. one more\n", "4:1: a row outside any case");
        text("column after wide text", "1\n1 5\n＄…?\n", "3:3: '?' is not a cell");
        text("Chinese cell", "2 3\n.墙.\n...\n", "2:2: '墙' is not a cell");
        text("monster among towers", "1\n1 3\n$5!\n", "3:2: '5' is not a cell");
        text("second start", "1\n2 2\n$!\n$.\n", "4:1: a second start");
        text("no goal", "$..\n", "1:1: case 1 has no goal");
        text("zero side", "0 0\n", "1:1: a map needs at least");
        text("huge side", "2 99999999999999999999999\n", "1:3: the map is past the limit");
        text("huge count", "100001\n1 2\n$!\n", "1:1: more cases than the limit");
        text("too many cases", QByteArray("1 1\n.\n").repeated(maxCases + 1),
             "200001:1: more cases than the limit");
        text("tall grid", QByteArray("..\n").repeated(maxMapSide + 1), "4097:1: the map is past the limit");
        text("uneven grid", "...\n..\n", "2:3: 2 cells where 3");
        text("words in a grid", "...\nand then\n...\n", "2:1: this is not a row");
        text("prose alone", "Hello there\n", "1:1: no map in the file");
        text("short Moving AI", "type octile\nheight 2\nwidth 2\nmap\n..\n", "6:1: case 1 ends after 1 of 2");
        text("long Moving AI", "type octile\nheight 1\nwidth 2\nmap\n..\nTT\n", "6:1: a row past the height");
        text("newer version", R"({"maps": [7], "format": "dunzou", "version": 4})",
             "1:46: version 4 is newer");
        text(
            "no direction",
            R"({"format": "dunzou", "version": 3, "pieces": {">": {"exits": "E"}}, "maps": [{"rows": [">"]}]})",
            "1:62: directions are the letters");
        text("other JSON", R"({"a": 1})", "1:1: a Dunzou document needs");
        text("cut-off JSON", document(R"({"rows": [".."]})").chopped(3), "2:16: the file is cut off");
        text("uneven JSON rows", document(R"({"rows": ["..", "."]})"), "2:17: 1 cell where 2");
        text("unknown JSON cell", document(R"({"rows": [".?"]})"), "2:13: '?' is not a cell");
        text("undefined tower", document(R"({"rows": [".G"]})"), "2:13: tower G is not defined");
        text("start outside", document(R"({"start": [0, 2], "rows": [".."]})"), "2:11: (0,2) lies outside");
        text("range too long", document(R"({"towers": {"A": {"range": 65}}})"),
             "2:28: expected a whole number from 0 to 64");
        text("unknown rule", document(R"({"rules": {"damage": "twice"}})"),
             "2:22: expected \"once-per-kind\",");
        text("misspelt rule", document(R"({"rules": {"max_damag": 3}})"), "2:12: 'max_damag' is no rule");
        text(
            "misspelt trait",
            R"({"format": "dunzou", "version": 2, "pieces": {"w": {"walll": true}}, "maps": [{"rows": [".w."]}]})",
            "1:53: 'walll' is no trait");
        text("misspelt tower", document(R"({"rows": ["."], "towers": {"A": {"rnage": 1}}})"),
             "2:34: 'rnage' is no trait");
        text("misspelt key", document(R"({"rulse": {}})"),
             "2:2: the key 'rulse' is unknown; is it meant to be 'rules'");
        text("misplaced rule", document(R"({"max_damage": 3})"),
             "2:2: the key 'max_damage' does not belong here");
        text("newer key", document(R"({"pieces": {}})"), "2:2: the key 'pieces' does not belong here");
        text("LDtk", R"({"__header__": {"app": "LDtk"}, "defs": {"layers": [], "tilesets": []}})",
             "1:1: this is an LDtk project");
        text("repeated key", document(R"({"rows": ["."], "rows": ["1"]})"), "2:17: this key is given twice");
        text("no comma", document(R"({"rows": ["." "."]})"), "2:15: expected ',' or ']'");
        text("no colon", document(R"({"rows" ["."]})"), "2:9: expected ':'");
        text("comma too many", document(R"({"rows": ["."],})"), "2:16: expected text in double quotes");
        text("open quotes", document("{\"name\": \"a\n}"), "2:12: the text in quotes is not closed");
        text("broken escape", document(R"({"name": "a\q"})"), "2:12: a broken escape");
        text("fraction", document(R"({"start": [0.5, 0], "rows": ["."]})"), "2:12: expected a whole number");
        text("wide JSON cell", document(R"({"rows": [".墙", ".."]})"), "2:13: '墙' is not a cell");
        text("name in GBK", document("{\"name\": \"\xCB\xFE\", \"rows\": [\".\"]}"),
             "2:11: this text is not UTF-8");
        text("cells in GBK", "2 3\n.\xA3\xAE.\n...\n", "2:2: this text is not UTF-8");
        text("ellipsis in Windows-1252", "\x85\n.#.\n...\n", "1:1: this text is not UTF-8");
        text("last row in Windows-1252", "..#.\n\x85.\n", "2:1: this text is not UTF-8");
        text(
            "header taken for a heading", "2 2\n..\n..\n\xA3\xB2\xA1\xA1\xA3\xB2\n..\n..\n",
            "5:1: a row outside any case: case 1 has a row too many, or the next header is missing (line 4 is not UTF-8");
        text("UTF-16 with no mark", encoded(monsters, "UTF-16LE"), "1:2: a zero byte, as in UTF-16");
        text("deep JSON", "{\"a\": " + QByteArray(1000, '['), "1:71: the JSON is nested too deeply");
    }

    void refusals() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const ReadResult result = readMaps(viewOf(text));
        QVERIFY(result.error.has_value());
        QCOMPARE(result.error->located("").mid(1, expected.size()), expected);
    }

    void wholeCasesAreSalvagedAroundABrokenOne() {
        const ReadResult result = readMaps("2 2\n.1\n..\n2 2\n.?\n..\n2 2\n.3\n..\n", {.salvage = true});
        QCOMPARE(result.error->place.line, 5);
        QCOMPARE(result.excerpt, ".?");
        QCOMPARE(result.excerptColumn, 1);
        QCOMPARE(result.file.cases.size(), 2U);
        QCOMPARE(rowsOf(*result.file.cases[1]), ".3/..");
    }

    void theExcerptOfAVeryLongLineIsAroundTheError() {
        const ReadResult result = readMaps(viewOf(QString("1 3 … ").repeated(5000).toUtf8() + "1 3 .?."));
        QCOMPARE(result.error->place, (Place{1, 30'006}));
        QCOMPARE(result.excerpt.mid(result.excerptColumn - 7), "… 1 3 .?.");
    }

    void inputPastAJudgesLimitsIsReadWithANote() {
        const ReadResult result = readMaps("1 2\n5.\n");
        QCOMPARE(result.file.cases.size(), 1U);
        QCOMPARE(result.file.notes.size(), 2U);
        QVERIFY(result.file.notes[0].message.contains("limit of 2 to 100"));
    }

    void anOversizeFileIsRefusedUnread() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("huge.in"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.resize(maxFileBytes + 1));
        QVERIFY(readMapFile(file.fileName()).error->message.contains("256 MiB"));
    }

    void aLineLongerThanAnyMapIsRefusedAtItsPlace() {
        const ReadResult result = readMaps("..\n" + std::string(maxFileBytes / 2 + 1, '.'));
        QCOMPARE(result.error->place, (Place{2, 1}));
        QVERIFY(result.error->message.contains("longer than any map"));
    }

    void readingReportsProgressAndCanBeCancelled() {
        std::stop_source source;
        const QByteArray text = QByteArray("2 2\n..\n..\n").repeated(90'000);
        const Progress cancelHalfway = [&](std::int64_t done, std::int64_t total) {
            if (done > total / 2)
                source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            std::ignore = readMaps(viewOf(text), {.stop = source.get_token(), .progress = cancelHalfway}));
    }

    void stampsKeepEveryPiece() {
        const Level stamp =
            Level::fromRows({"aAx", "$9#"}, Legend().with('a', {.key = true}).with('x', {.cost = 2}));
        QCOMPARE(std::get<Level>(readStamp(writeStamp(stamp), stamp.legend)), stamp);
        QCOMPARE(std::get<Diagnostic>(readStamp("..\n...")).place.line, 2);
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "reading_test.moc"
