#include "solver/model/transform.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

/// A random map, made to fit the format.
Map mapFor(Format format, RandomMaps& random) {
    const Size size{random.between(2, 12), random.between(1, 70)};
    Map map = random.map(size, format == Format::Dunzou ? random.rules() : Rules{});
    if (format == Format::Hdu3442 || format == Format::MovingAi)
        std::ranges::replace_if(map.cells.values(), isMonster, Cell::Floor);
    if (format == Format::Hdu1026 || format == Format::MovingAi)
        std::ranges::replace_if(map.cells.values(), isTower, Cell::Floor);
    if (format == Format::Hdu1026 || (format == Format::Grid && random.chance(50))) {
        map.start = {0, 0};
        map.goal = size.lastCell();
    } else if (format == Format::Hdu3442 || format == Format::Grid) {
        map.goal->row = (map.start->row + 1) % size.rows;
        map.cells[*map.start] = map.cells[*map.goal] = Cell::Floor;
    } else if (format == Format::MovingAi || random.chance(20)) {
        map.start = map.goal = std::nullopt;
    }
    if (format == Format::Dunzou && random.chance(50))
        map.name = "\"遁走\" \\ <b>\n\x01 😀";
    return map;
}

QStringList blockingMessages(const Map& map, Format format) {
    QStringList messages;
    for (const Misfit& misfit : findMisfits(casesOf({map}), format)) {
        if (misfit.severity >= Misfit::Severity::EndsUnwritten)
            messages << misfit.message;
    }
    return messages;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenIsReadBack() {
        RandomMaps random(1);
        for (int i = 0; i < 2500; ++i) {
            const FormatInfo& info = *allFormats()[i % allFormats().size()];
            Cases cases(info.judge || info.format == Format::Dunzou ? random.between(1, 4) : 1);
            for (MapPointer& map : cases)
                map = std::make_shared<const Map>(mapFor(info.format, random));
            QVERIFY(!hasMisfit(findMisfits(cases, info.format), Misfit::Severity::Blocking));
            const std::string text = writeMaps(cases, info.format, {.crlf = random.chance(30)});
            const ReadResult result = readMaps(text);
            QVERIFY2(!result.error && haveSameMaps(result.file.cases, cases), text.c_str());
            QCOMPARE(result.file.format, info.format);
            QVERIFY2(!result.file.repaired, text.c_str());
            QCOMPARE(writeMaps(result.file.cases, info.format, result.file.layout), text);
        }
    }

    void cleanJudgeFilesKeepTheirBytes() {
        for (const std::string text : {"2\n\n1 2\n$!\n\n\n1 2\n!$\n\n", "2\r\n1 2\r\n$!\r\n\r\n1 2\r\n!$",
                                       "2 2\n..\n..\n\n2 2\n.X\n.1\n"}) {
            const MapFile file = readMaps(text).file;
            QCOMPARE(writeMaps(file.cases, file.format, file.layout), text);
        }
    }

    void theFirstDocumentVersionStillOpensWhole() {
        const ReadResult result = readMapFile(dataFile("versions/version-1.dunzou"));
        Map expected = Map::fromRows({"$.A.", ".#3F"});
        expected.name = "Ambush";
        expected.goal = {1, 2};
        expected.rules = {defaultTowers(), DamageRule::EverySecond, Objective::Fastest, 40};
        expected.rules.towers[0]->range = 1;
        expected.rules.towers[5] = TowerKind{"Mine", 1, 7, false};
        QVERIFY(haveSameMaps(result.file.cases, casesOf({expected, Map::blank({1, 2})})));
        QVERIFY(result.file.notes.empty());
    }

    void nullKeepsEveryDefault() {
        const ReadResult result =
            readMaps(R"({"format": "dunzou", "version": 1, "maps": [{"rows": ["."], "towers":
            {"B": null, "F": null, "A": {"name": null, "range": null, "damage": null, "blocks": null}}}]})");
        QVERIFY(haveSameMaps(result.file.cases, casesOf({Map::blank({1, 1})})));
    }

    void jsonNumbersAreReadExactly() {
        const auto capOf = [](const std::string& number) {
            const ReadResult result = readMaps(
                R"({"format": "dunzou", "version": 1e0, "maps": [{"rows": ["."], "rules": {"max_damage": )" +
                number + "}}]}");
            return result.error ? -1 : *result.file.cases.front()->rules.maxDamage;
        };
        for (const char* twelve : {"12", "12.000", "1.2e1", "120E-1", "0.012e+3", "+12", "012"})
            QCOMPARE(capOf(twelve), 12);
        QCOMPARE(capOf("-0.0e999999999999999999"), 0);
        QCOMPARE(capOf("9.223372036854775807e18"), std::numeric_limits<std::int64_t>::max());
        for (const char* bad :
             {"1.5", "1e-1", "-1", "1e19", "9223372036854775808", "1.", ".0", "1e", "1e+", "1-1"})
            QCOMPARE(capOf(bad), -1);
    }

    void anUnknownKeyIsNotDroppedInSilence() {
        const MapFile file =
            readMaps(R"({"format": "dunzou", "version": 1, "maps": [{"rows": ["."], "x": [1, {}]}]})").file;
        QVERIFY(file.textSkipped);
        QCOMPARE(file.notes.size(), 1U);
    }

    void misfitsNameTheCellsAndRules() {
        Map map = Map::fromRows({".$3", "A.!"});
        QCOMPARE(blockingMessages(map, Format::Hdu3442),
                 {"the format has no monsters, but they stand at (0,2)"});
        QCOMPARE(blockingMessages(map, Format::Hdu1026),
                 QStringList({"the format has no towers, but they stand at (1,0)",
                              "the start is at (0,1), but must be at (0,0)"}));
        QCOMPARE(blockingMessages(map, Format::MovingAi).size(), 3);
        QCOMPARE(blockingMessages(map, Format::Grid).size(), 0);
        map.rules = {defaultTowers(), DamageRule::EverySecond, Objective::Fastest, 3};
        map.rules.towers[1]->damage = 9;
        map.goal = {0, 2};
        QCOMPARE(blockingMessages(map, Format::Grid).size(), 5);
        QCOMPARE(blockingMessages(map, Format::Dunzou).size(), 0);
    }

    void theSmallCasesGiveTheirAnswers() {
        QCOMPARE(judgeOutput(readMapFile(dataFile("cases/hdu3442.in")).file.cases, Format::Hdu3442),
                 readBytes(dataFile("cases/hdu3442.out")).toStdString());
        std::vector<std::int64_t> seconds;
        for (const MapPointer& map : readMapFile(dataFile("cases/hdu1026.in")).file.cases) {
            const Solution solution = solve(*map);
            seconds.push_back(solution.status == Status::Solved ? solution.route.score.seconds : -1);
        }
        QCOMPARE(seconds, (std::vector<std::int64_t>{2, 2, 3, -1, 5, 10}));
    }

    void theMixedCasesGiveTheirFronts() {
        QStringList fronts;
        for (const MapPointer& map : readMapFile(dataFile("cases/mixed.dunzou")).file.cases) {
            fronts << QString();
            for (const Route& route : findFront(*map).routes)
                fronts.last() += QString("(%1,%2)").arg(route.score.damage).arg(route.score.seconds);
        }
        QCOMPARE(fronts, QStringList({"(0,13)(3,2)", "(5,6)", "(20,6)", "(5,2)", "(10,2)", "(0,8)(7,4)",
                                      "(0,26)(3,15)(5,10)(8,6)", "(0,36)(3,27)(5,24)(8,22)(16,18)"}));
    }

    void theMazeGivesItsPublishedLengths() {
        REQUIRE_PUBLIC_DATA();
        Map map = *readMapFile(publicFile("movingai/maze512-1-0.map")).file.cases.at(0);
        const QByteArrayList lines =
            readBytes(publicFile("movingai/maze512-1-0.map.scen")).trimmed().split('\n');
        QCOMPARE(lines.size(), 1 + 11'960);
        for (qsizetype i = 1; i < lines.size(); i += 10) {
            const QByteArrayList fields = lines[i].trimmed().split('\t');
            map.start = {fields[5].toInt(), fields[4].toInt()};
            map.goal = {fields[7].toInt(), fields[6].toInt()};
            QCOMPARE(solve(map).route.score.seconds, fields[8].toInt());
        }
    }

    void aRealMovingAiFileKeepsItsBytes() {
        REQUIRE_PUBLIC_DATA();
        const QByteArray bytes = readBytes(publicFile("movingai/Berlin_0_256.map"));
        const MapFile file = readMaps(viewOf(bytes)).file;
        QVERIFY(writeMaps(file.cases, file.format, file.layout) == viewOf(bytes));
    }

    void transformsMoveCellsAndEnds() {
        const Map map = Map::fromRows({"$1A", "#2!"});
        QCOMPARE(transformed(map, Transform::FlipHorizontally), Map::fromRows({"A1$", "!2#"}));
        QCOMPARE(transformed(map, Transform::FlipVertically), Map::fromRows({"#2!", "$1A"}));
        QCOMPARE(transformed(map, Transform::RotateRight), Map::fromRows({"#$", "21", "!A"}));
        QCOMPARE(transformed(map, Transform::RotateLeft), Map::fromRows({"A!", "12", "$#"}));
        QCOMPARE(transformed(map, Transform::Transpose), Map::fromRows({"$#", "12", "A!"}));
        QCOMPARE(reframed(map, {-1, 1}, {3, 3}), Map::fromRows({"...", "1A.", "2!."}));
    }
};

QTEST_APPLESS_MAIN(FormatsTest)
#include "formats_test.moc"
