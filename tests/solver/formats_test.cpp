#include "solver/io/formats/recast.h"
#include "solver/rules/traits.h"
#include "solver/rules/transform.h"
#include "solver/search/solve.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"

using namespace dunzou;
using namespace dunzou::test;

namespace {

/// A random map, made to fit the format.
Level mapFor(Format format, RandomMaps& random) {
    const Size size{random.between(2, 12), random.between(1, 70)};
    if (format == dunzouFormat() && random.chance(50))
        return random.level(size);
    Level map = random.map(size, format == dunzouFormat() ? random.rules() : Ruleset{});
    if (format == hdu3442() || format == movingAiFormat())
        test::removeAll(map, &Piece::fight);
    if (format == hdu1026() || format == movingAiFormat())
        test::removeAll(map, &Piece::tower);

    if (format == hdu1026() || (format == gridFormat() && random.chance(50))) {
        map.start = {0, 0};
        map.goal = size.lastCell();
    } else if (format == hdu3442() || format == gridFormat()) {
        map.goal->row = (map.start->row + 1) % size.rows;
        map.cells[*map.start] = map.cells[*map.goal] = '.';
    } else if (format == movingAiFormat() || random.chance(20)) {
        map.start = map.goal = std::nullopt;
    }
    if (format == dunzouFormat() && random.chance(50))
        map.name = "\"遁走\" \\ <b>\n\x01 😀";
    return map;
}

Cases inSymbolsOf(Format format, Cases cases) {
    if (const Problem* problem = format->problem()) {
        for (LevelPointer& map : cases)
            map = std::make_shared<const Level>(Recast(map->legend, problem->legend())(*map));
    }
    return cases;
}

QStringList blockingMessages(const Level& map, Format format) {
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
            const std::array<Format, 5> formats{dunzouFormat(), hdu3442(), hdu1026(), gridFormat(),
                                                movingAiFormat()};
            const Format format = formats[i % formats.size()];
            Cases cases(format->problem() != nullptr || format == dunzouFormat() ? random.between(1, 4) : 1);
            for (LevelPointer& map : cases)
                map = std::make_shared<const Level>(mapFor(format, random));
            QVERIFY(!hasMisfit(findMisfits(cases, format), Misfit::Severity::Blocking));
            const std::string text = writeMaps(cases, format, {.crlf = random.chance(30)});
            const ReadResult result = readMaps(text);
            QVERIFY2(!result.error && haveSameMaps(result.file.cases, inSymbolsOf(format, cases)),
                     text.c_str());
            QCOMPARE(result.file.format, format);
            QVERIFY2(!result.file.repaired, text.c_str());
            QCOMPARE(writeMaps(result.file.cases, format, result.file.layout), text);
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
        const Legend legend = Legend()
                                  .with('A', {.name = "Watchtower", .wall = true, .tower = Tower{1, 1}})
                                  .with('F', {.name = "Mine", .tower = Tower{1, 7}});
        Level expected = Level::fromRows({"$.A.", ".#3F"}, legend);
        expected.name = "Ambush";
        expected.goal = {1, 2};
        expected.rules = {DamageRule::EverySecond, Objective::Fastest, 40};
        QVERIFY(haveSameMaps(result.file.cases, casesOf({expected, Level::blank({1, 2})})));
        QVERIFY(result.file.notes.empty());
    }

    void theSecondDocumentVersionStillOpensWhole() {
        const ReadResult result = readMapFile(dataFile("versions/version-2.dunzou"));
        const Legend legend({{'.', {}},
                             {'#', {.wall = true}},
                             {'~', {.name = "Swamp", .cost = 4, .fight = 2, .fireproof = true}},
                             {'S', {.start = true}},
                             {'T', {.goal = true}},
                             {'a', {.key = true}},
                             {'K', {.door = 'a'}},
                             {'%', {.drain = true}},
                             {'+', {.refill = true}},
                             {'*', {.fire = true}},
                             {'p', {.portal = Portal::Forced}},
                             {'x', {.portal = Portal::Optional}},
                             {'G', {.wall = true, .tower = Tower{9, 6, true}}}});
        Level expected = Level::fromRows({"S~aK%+T", "*#pxxpG"}, legend);
        expected.name = "Everything";
        expected.start = {0, 1};
        expected.borderIsGoal = true;
        expected.rules = {DamageRule::EverySecond, Objective::Fastest, 40, 2, TimeLimit{30, true}, true, 1};
        expected.fields = {{"n", 7}};
        QVERIFY(haveSameMaps(result.file.cases, casesOf({expected, Level::blank({1, 2})})));
        QVERIFY(result.file.notes.empty());
    }

    void theThirdDocumentVersionOpensWhole() {
        const ReadResult result = readMapFile(dataFile("versions/version-3.dunzou"));
        Level moving =
            Level::fromRows({"..=>", "L#.-", "....", "...."}, Legend({{'.', {}},
                                                                      {'#', {.wall = true}},
                                                                      {'=', {.slide = true}},
                                                                      {'>', {.exits = "R"}},
                                                                      {'L', {.lift = true}},
                                                                      {'-', {.dropsKeys = true}}}));
        moving.name = "Moving";
        Grid<Symbol> floors({4, 4, 2});
        std::ranges::copy(moving.cells.values(), floors.values().begin());
        moving.cells = floors;
        putEndsInCorners(moving);
        moving.rules.moves = {{.by = Move::By::Orthogonal}, {.by = Move::By::Knight, .cost = 2}};

        const Tower beam{.range = anyDistance, .looks = 'L', .arc = Arc::Line, .deadly = true};
        Level changing =
            Level::fromRows({"o^s]@", "MaK.."}, Legend({{'.', {}},
                                                        {'o', {.open = "001"}},
                                                        {'^', {.tower = Tower{.damage = 1, .active = "01"}}},
                                                        {'s', {.isSwitch = true}},
                                                        {']', {.gate = 's', .shut = true}},
                                                        {'@', {.collect = true}},
                                                        {'M', {.fight = 5, .once = true}},
                                                        {'a', {.key = true}},
                                                        {'K', {.door = 'a', .spends = true}},
                                                        {'G', {.tower = beam}}}));
        changing.name = "Changing";
        changing.start = {1, 3};
        changing.guards = {{'G', {{0, 0}, {0, 0}, {0, 1}}}};
        changing.rules = {.damage = DamageRule::OncePerTower, .wait = true};
        QVERIFY(haveSameMaps(result.file.cases, casesOf({moving, changing})));
        QVERIFY(result.file.notes.empty());
    }

    void sharedAndOverriddenValuesComeBackWhole() {
        RandomMaps random(3);
        for (int i = 0; i < 300; ++i) {
            const Cases cases = casesOf({random.level(random.size(4)), random.level(random.size(4))});
            const Ruleset shared = i % 2 == 0 ? Ruleset::commonTo(cases) : Ruleset::of(random.level({2, 2}));
            const ReadResult result = readMaps(writeMaps(cases, dunzouFormat(), {.shared = shared}));
            QVERIFY(!result.error && haveSameMaps(result.file.cases, cases));
            QVERIFY(result.file.layout.shared == shared);
        }
    }

    void everyTraitIsWrittenAndReadBack() {
        for (const Trait& trait : traits()) {
            Piece piece;
            trait.set(piece, trait.type == Trait::Type::Link ? 'a' : trait.most);
            // Three traits need another.
            if (trait.key == "arc")
                piece.tower->looks = 'U';
            piece.door = piece.spends ? 'a' : piece.door;
            piece.gate = piece.shut ? 'a' : piece.gate;
            QVERIFY2(trait.isSetIn(piece) && !actAlike(piece, {}), std::string(trait.key).c_str());
            const Cases cases = casesOf({Level::fromRows(
                {"x"},
                Legend().with('a', {.key = true, .isSwitch = piece.gate.has_value()}).with('x', piece))});
            const std::string text = writeMaps(cases, dunzouFormat());
            QVERIFY2(text.find(R"("version": )" + std::to_string(trait.documentVersion)) != text.npos,
                     text.c_str());
            QVERIFY2(haveSameMaps(readMaps(text).file.cases, cases), text.c_str());
        }
    }

    void nullKeepsEveryDefault() {
        const ReadResult result =
            readMaps(R"({"format": "dunzou", "version": 1, "maps": [{"rows": ["."], "towers":
            {"B": null, "F": null, "A": {"name": null, "range": null, "damage": null, "blocks": null}}}]})");
        QVERIFY(haveSameMaps(result.file.cases, casesOf({Level::blank({1, 1})})));
    }

    void jsonNumbersAreReadExactly() {
        const auto capOf = [](const std::string& number) {
            const ReadResult result = readMaps(
                R"({"format": "dunzou", "version": 1e0, "maps": [{"rows": ["."], "rules": {"max_damage": )" +
                number + "}}]}");
            return result.error ? -1 : *result.file.cases.front()->rules.maxDamage;
        };
        for (const char* twelve : {"12", "12.000", "1.2e1", "120E-1", "0.012e+3"})
            QCOMPARE(capOf(twelve), 12);
        QCOMPARE(capOf("-0.0e99"), 0);
        QCOMPARE(capOf("1e18"), 1'000'000'000'000'000'000);
        QCOMPARE(capOf("9223372036854775807"), std::numeric_limits<std::int64_t>::max());
        for (const char* bad : {"1.5", "1e-1", "-1", "1e19", "9223372036854775808", "1.", ".0", "1e", "1e+",
                                "1-1", "+12", "012", "1e999", "1e-99999999999"})
            QCOMPARE(capOf(bad), -1);
    }

    void anUnknownKeyIsNotDroppedInSilence() {
        const MapFile file =
            readMaps(R"({"format": "dunzou", "version": 1, "maps": [{"rows": ["."], "x": [1, {}]}]})").file;
        QVERIFY(file.textSkipped);
        QCOMPARE(file.notes.size(), 1U);
    }

    void misfitsNameTheCellsAndRules() {
        Level map = Level::fromRows({".$3", "A.!"});
        QCOMPARE(blockingMessages(map, hdu3442()),
                 {"the format has no such monsters, but they stand at (0,2)"});
        QCOMPARE(blockingMessages(map, hdu1026()),
                 QStringList({"the format has no such towers, but they stand at (1,0)",
                              "the start is at (0,1), but must be in the top left corner"}));
        QCOMPARE(blockingMessages(map, movingAiFormat()).size(), 4);
        QCOMPARE(blockingMessages(map, gridFormat()).size(), 0);
        map.rules = {DamageRule::EverySecond, Objective::Fastest, 3};
        map.legend = map.legend.with('A', {.wall = true, .tower = Tower{2, 9}});
        map.goal = {0, 2};
        QCOMPARE(blockingMessages(map, gridFormat()).size(), 6);
        QCOMPARE(blockingMessages(map, dunzouFormat()).size(), 0);
    }

    void theSmallCasesGiveTheirAnswers() {
        QCOMPARE(judgeOutput(readMapFile(dataFile("cases/hdu3442.in")).file.cases, *hdu3442()),
                 readBytes(dataFile("cases/hdu3442.out")).toStdString());
        std::vector<std::int64_t> seconds;
        for (const LevelPointer& map : readMapFile(dataFile("cases/hdu1026.in")).file.cases) {
            const Solution solution = solve(*map);
            seconds.push_back(solution.status == Status::Solved ? solution.route.score.seconds : -1);
        }
        QCOMPARE(seconds, (std::vector<std::int64_t>{2, 2, 3, -1, 5, 10}));
    }

    void theMixedCasesGiveTheirFronts() {
        QStringList fronts;
        for (const LevelPointer& map : readMapFile(dataFile("cases/mixed.dunzou")).file.cases) {
            fronts << QString();
            for (const Route& route : findFront(*map).routes)
                fronts.last() += QString("(%1,%2)").arg(route.score.damage).arg(route.score.seconds);
        }
        QCOMPARE(fronts, QStringList({"(0,13)(3,2)", "(5,6)", "(20,6)", "(5,2)", "(10,2)", "(0,8)(7,4)",
                                      "(0,26)(3,15)(5,10)(8,6)", "(0,36)(3,27)(5,24)(8,22)(16,18)"}));
    }

    void theMazeGivesItsPublishedLengths() {
        REQUIRE_PUBLIC_DATA();
        Level map = *readMapFile(publicFile("movingai/maze512-1-0.map")).file.cases.at(0);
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
        const Level map = Level::fromRows({"$1A", "#2!"});
        QCOMPARE(transformed(map, Transform::FlipHorizontally), Level::fromRows({"A1$", "!2#"}));
        QCOMPARE(transformed(map, Transform::FlipVertically), Level::fromRows({"#2!", "$1A"}));
        QCOMPARE(transformed(map, Transform::RotateRight), Level::fromRows({"#$", "21", "!A"}));
        QCOMPARE(transformed(map, Transform::RotateLeft), Level::fromRows({"A!", "12", "$#"}));
        QCOMPARE(transformed(map, Transform::Transpose), Level::fromRows({"$#", "12", "A!"}));
        QCOMPARE(reframed(map, {-1, 1}, {3, 3}), Level::fromRows({"...", "1A.", "2!."}));
    }
};

QTEST_APPLESS_MAIN(FormatsTest)
#include "formats_test.moc"
