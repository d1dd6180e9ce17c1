#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"

#include <QRegularExpression>

using namespace dunzou;
using namespace dunzou::test;

namespace {

/// A text's maps as `rowsOf` writes them, with the ends in them and a bar after each.
QString spelled(const Cases& cases) {
    QString text;
    for (const LevelPointer& map : cases) {
        const auto placeOf = [](std::optional<Position> at) {
            return at ? QString(" %1,%2").arg(at->row).arg(at->column) : QString();
        };
        text += rowsOf(*map).replace('X', '#') + placeOf(map->start) + placeOf(map->goal) + '|';
    }
    return text;
}

LevelPointer plainMap(const QStringList& rows, bool hasCornerEnds = true) {
    std::vector<std::string> texts;
    for (const QString& row : rows)
        texts.push_back(row.toUpper().replace('X', '#').toStdString());
    try {
        Level map = Level::fromRows({texts.begin(), texts.end()});
        if (!map.start && !map.goal && hasCornerEnds) {
            map.start = {0, 0};
            map.goal = map.size().lastCell();
        }
        return std::make_shared<const Level>(std::move(map));
    } catch (const std::invalid_argument&) {
        return nullptr;
    }
}

/// What a program that reads word by word would take for a judge's cases. It skips nothing.
QString asJudgeInput(QStringList words, bool hasCount) {
    const int count = hasCount ? words.takeFirst().toInt() : 0;
    Cases cases;
    while (words.size() > 2) {
        const Size size{words.takeFirst().toInt(), words.takeFirst().toInt()};
        const LevelPointer map = plainMap(words.mid(0, size.rows));
        if (!map || map->size() != size || size.area() == 0)
            return {};
        cases.push_back(map);
        words = words.mid(size.rows);
    }
    return words.isEmpty() && (!hasCount || count == std::ssize(cases)) ? spelled(cases) : QString();
}

/// Every way in which the text is a map as it stands, with nothing but white space and separators dropped.
QStringList plainReadings(const QString& text) {
    static const QRegularExpression blanks(R"([\s,;]+)");
    QStringList words = text.split(blanks, Qt::SkipEmptyParts);
    if (words.isEmpty())
        return {};
    QStringList readings{asJudgeInput(words, true), asJudgeInput(words, false)};
    const bool isOneLine = !text.trimmed().contains(QRegularExpression("[\r\n]"));
    for (const LevelPointer& grid : {plainMap(words), isOneLine ? plainMap({words.join("")}) : nullptr}) {
        if (grid)
            readings << spelled({grid});
    }
    if (words.value(0) == "type" && words.value(6) == "map") {
        const QStringList rows = words.mid(7)
                                     .replaceInStrings(QRegularExpression("[@OTWotw]"), "#")
                                     .replaceInStrings(QRegularExpression("[GSgs]"), ".");
        if (const LevelPointer map = plainMap(rows, false);
            map && map->size() == Size{words[3].toInt(), words[5].toInt()})
            readings << spelled({map});
    }
    return readings;
}

QString goodFile(Format format, RandomMaps& random) {
    Cases cases(format->problem() != nullptr ? random.between(1, 2) : 1);
    for (LevelPointer& each : cases) {
        Level map = Level::blank({random.between(2, 4), random.between(1, 5)});
        const std::string_view usual = format == hdu3442() ? "..#ABCE" : "..#123";
        const std::string_view symbols = format == movingAiFormat() ? "..#"
                                         : random.chance(20)        ? usual.substr(3)
                                                                    : usual;
        for (Symbol& cell : map.cells.values())
            cell = symbols[random.between(0, static_cast<int>(symbols.size()) - 1)];
        if (format != movingAiFormat()) {
            map.start = {0, 0};
            map.goal = map.size().lastCell();
        }
        if (format == hdu3442() || (format == gridFormat() && random.chance(30)))
            map.cells[*map.start] = map.cells[*map.goal] = '.';
        each = std::make_shared<const Level>(map);
    }
    return QString::fromStdString(writeMaps(cases, format));
}

QString damaged(QString text, RandomMaps& random) {
    const int at = random.between(0, static_cast<int>(text.size()) - 1);
    const QString likely = " \n\t1234.#X:墙";
    const QChar character = random.chance(40) ? likely[random.between(0, static_cast<int>(likely.size()) - 1)]
                                              : QChar(random.between(' ', '~'));
    QStringList lines = text.split('\n');
    const int line = random.between(0, static_cast<int>(lines.size()) - 2);
    switch (random.between(0, 7)) {
    case 0: return text.remove(at, 1);
    case 1: return text.left(at);
    case 2: lines.removeAt(line); return lines.join('\n');
    case 3: lines.insert(line, lines.at(line)); return lines.join('\n');
    case 4:
    case 5: return text.insert(at, character);
    default: return text.replace(at, 1, character);
    }
}

QString outcomeOf(const QByteArray& text) {
    const ReadResult result = readMaps(viewOf(text));
    if (result.error)
        return result.error->located("").mid(1);
    return rowsOf(*result.file.cases.front()) + (result.file.doubt ? " in doubt" : "");
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void aDamagedFileIsTheSameMapThePlainOneOrRefused() {
        RandomMaps random(1);
        const std::array<Format, 4> formats{hdu3442(), hdu1026(), gridFormat(), movingAiFormat()};
        const int rounds = std::max(qEnvironmentVariableIntValue("DUNZOU_ROUNDS"), 20'000);
        for (int i = 0; i < rounds; ++i) {
            const Format format = formats[i % formats.size()];
            const QString good = goodFile(format, random);
            const QString text = damaged(good, random);
            const ReadResult result = readMaps(text.toStdString());
            const QString read = spelled(result.file.cases);
            if (result.error || read == spelled(readMaps(good.toStdString()).file.cases))
                continue;
            const QByteArray story = (good + "became\n" + text + "\nand was read as " + read).toUtf8();
            if (std::ranges::count(formats, result.file.format) == 0) {
                // It has become another problem's input, word for word.
                const QString again =
                    QString::fromStdString(writeMaps(result.file.cases, result.file.format));
                QVERIFY2(again.simplified().remove(' ').contains(
                             text.simplified().remove(QRegularExpression("[ ,;]")), Qt::CaseInsensitive),
                         story + result.file.format->id().toUtf8());
                continue;
            }
            QVERIFY2(plainReadings(text).contains(read), story);
            QVERIFY2(format == gridFormat() || result.file.format != gridFormat() || result.file.doubt,
                     story);
        }
    }

    void everyTinyGridThatIsWrittenIsReadBack() {
        constexpr std::string_view symbols = ".#12AC";
        for (const Size size : {Size{1, 1}, {1, 2}, {2, 1}, {1, 4}, {3, 1}, {2, 2}}) {
            for (int code = 0; code < std::pow(symbols.size(), size.area()); ++code) {
                Level map{{}, Grid<Symbol>(size, '.'), Position{0, 0}, size.lastCell(), {}};
                for (std::size_t digits = code; Symbol& cell : map.cells.values())
                    cell = symbols[std::exchange(digits, digits / symbols.size()) % symbols.size()];
                for (const Format format : std::array<Format, 5>{dunzouFormat(), hdu3442(), hdu1026(),
                                                                 gridFormat(), movingAiFormat()}) {
                    if (hasMisfit(findMisfits(casesOf({map}), format), Misfit::Severity::EndsUnwritten))
                        continue;
                    const std::string text = writeMaps(casesOf({map}), format);
                    QVERIFY2(spelled(readMaps(text).file.cases) == spelled(casesOf({map})), text.c_str());
                }
            }
        }
    }

    void outcomes_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const auto file = [](const char* name, const char* expected) {
            QTest::newRow(name) << readBytes(dataFile(QString("faults/") + name)) << expected;
        };
        file("first-row-in-c.txt", ".9./.../...");
        file("first-row-in-python.txt", ".##/.9./...");
        file("last-row-unknown.txt", "3:1: 'O' is not a cell");
        file("cut-off-header.txt", "3/2 in doubt");
        file("joined-header.txt", "22/../.3 in doubt");
        file("octile-corner.map", "1:6: this is a Moving AI map of the type 'octile-corner'");
        file("tiles.tmx", "1:1: this is a Tiled map");
        file("tiles.tmj", "1:1: this is a Tiled map");
        file("tile-ids.csv", "1:1: this is a table of tile ids");
        file("space-floor.txt", "2:2: a space is not a cell");
        file("other-wall.txt", "1:1: '@', a space are not cells");
        const auto text = [](const char* name, const QByteArray& input, const char* expected) {
            QTest::newRow(name) << input << expected;
        };
        text("Java", "String[] maze = new String[] {\"123\",\n\"456\",\n\"789\"};\n", "123/456/789");
        text("raw string", "auto maze = R\"(.9.\n...)\";\n", ".9./...");
        text("one statement", "maze = ['.9.', '...']\n", ".9./...");
        text("other statements", "start = [0, 0]\nmaze = [\n'.9.',\n'...']\nname = \"Abe Lo\"\n", ".9./...");
        text("rows that line up", "{\".9.\",\n\"...\"};\n", ".9./...");
        text("row in a call", "push(\".9.\")\n...\n...\n", "1:1: this line may hold a row");
        text("word above", "Input\n.....\n.....\n", "1:1: 'I' is not a cell, but this line may be");
        text("word set apart", "Input\n\n.....\n.....\n", "...../.....");
        text("narrower word", "Input\n......\nOutput:\n", "......");
        text("case number", "Case 1\n....\n....\n", "..../....");
        text("Chinese row", "...\n墙墙墙\n", "2:1: '墙' is not a cell; say what it means");
        text("space in every row", "$. .#\n#. .!\n", "1:3: a space is not a cell");
        text("spaces at the edges", " ..\n.. \n", "1:1: a space is not a cell");
        text("block characters", "███\n█.█\n███\n", "1:1: '█' is not a cell");
        text("spaced header", "2 X\n..\n.3\n", "1:1: a damaged header");
        text("one row of digits", "12345\n", "12345");
        text("misspelt type", "tipe octile\nheight 1\nwidth 2\nmap\n..\n", "2:1: expected 'type'");
        text("document without its brace", "\"format\": \"dunzou\",\n\"rows\": [\"...\"]\n",
             "1:1: expected '{'");
        text("empty tiles", "-1,-1\n-1,3\n", "1:1: this is a table of tile ids");
        text("picture", "\x89PNG\r\n..\n..\n", "1:1: this is a file in the PNG format");
        text("bitmap", "P1\n2 2\n1 1\n1 1\n", "1:1: this is a file in the Netpbm format");
        text("other XML", "<?xml version=\"1.0\"?>\n<a>\n11\n</a>\n",
             "1:1: this is a file in the XML format");
    }

    void outcomes() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(expected.contains(": ") ? outcomeOf(text).left(expected.size()) : outcomeOf(text), expected);
    }
};

QTEST_APPLESS_MAIN(DamageTest)
#include "damage_test.moc"
