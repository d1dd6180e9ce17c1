// Ways of moving: the written rules, their files, and what turning a map does to them.

#include "solver/analysis/lecture/estimate.h"
#include "solver/rules/move_sets.h"
#include "solver/rules/timeline.h"
#include "solver/rules/transform.h"
#include "solver/search/routes.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"

#include <numbers>

using namespace dunzou;
using namespace dunzou::test;

namespace {

const QByteArray pieces =
    R"("pieces": {"=": {"slide": true}, ">": {"exits": "R"}, "a": {"key": true}, "|": {"door": "a"},
    "x": {"drops_keys": true}, "L": {"lift": true}, "*": {"fire": true}, "~": {"cost": 5},
    "p": {"portal": "forced"}})";

/// A document of one map with these members, in which `'` stands for `"`.
QByteArray documentOf(QByteArray members) {
    return R"({"format": "dunzou", "version": 3, "maps": [{)" + members.replace('\'', '"') + ",\n" + pieces +
           "}]}";
}

Level levelOf(const QByteArray& members) {
    const ReadResult result = readMaps(viewOf(documentOf(members)));
    if (result.error)
        qFatal("%s", qPrintable(result.error->located("")));
    return *result.file.cases.front();
}

} // namespace

class MovingTest : public QObject {
    Q_OBJECT

private slots:
    void theWrittenRulesHold_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("expected");
        // From the top left to the bottom right of the last floor, unless the members say otherwise.
        const auto row = [](const char* name, const QByteArray& members, const char* expected) {
            QTest::newRow(name) << members << expected;
        };
        row("a knight jumps walls", "'rows': ['.##', '##.'], 'rules': {'moves': [{'by': 'knight'}]}", "0 1");
        row("a cost spares the fight",
            "'rows': ['.~3'], 'rules': {'moves': [{'by': 'orthogonal', 'cost': 2}]}", "0 15");
        row("corners are cut", "'rows': ['.#', '#.'], 'rules': {'moves': [{'by': 'diagonal'}]}", "0 1");
        row("one corner is enough to stop him",
            "'rows': ['.#', '..'], 'rules': {'moves': [{'by': 'diagonal', 'cuts_corners': false}]}", "none");
        row("a run pays its first cell and its fights",
            "'rows': ['..~2.'], 'rules': {'moves': [{'by': 'orthogonal', 'run': 3}]}", "0 4");
        row("a run may stop short", "'rows': ['....~'], 'rules': {'moves': [{'by': 'orthogonal', 'run': 3}]}",
            "0 2");
        row("a draining move needs the gauge",
            "'rows': ['.#.#.'], 'rules': {'gauge': 1, 'moves': [{'by': [[0, 2]], 'drain': true}]}", "none");
        row("the first move is free", "'rows': ['..', '..'], 'rules': {'turns': {'cost': 10}}", "0 12");
        row("turning round is two turns", "'rows': ['..'], 'facing': 'L', 'rules': {'turns': {'cost': 10}}",
            "0 21");
        row("he turns on the goal", "'rows': ['..'], 'goal_facing': 'U', 'rules': {'turns': {'cost': 10}}",
            "0 11");
        row("he must zigzag", "'rows': ['...'], 'rules': {'turns': {'straight': false, 'back': false}}",
            "none");
        row("towers hit while he turns",
            "'rows': ['C.'], 'facing': 'U', 'rules': {'damage': 'every-second', 'turns': {'cost': 2}}",
            "6 3");
        row("fire catches him turning",
            "'rows': ['.......', '*######'], 'goal': [0, 6], 'facing': 'U', 'rules': {'turns': {'cost': 1}}",
            "none");
        row("ice carries him past a turning", "'rows': ['.==.', '#.##'], 'goal': [1, 1]", "none");
        row("a wall stops a slide", "'rows': ['.==#', '##..']", "0 4");
        row("a door stops him only without its key", "'rows': ['.a=|', '##.#'], 'goal': [1, 2]", "none");
        row("a goal ends a slide", "'rows': ['.==.'], 'goal': [0, 1]", "0 1");
        row("fire does not stop a slide", "'rows': ['.=*', '#.#'], 'goal': [1, 1]", "none");
        row("only a step leaves an arrow", "'rows': ['>#', '#.'], 'rules': {'moves': [{'by': 'diagonal'}]}",
            "none");
        row("keys are taken away", "'rows': ['.ax|.']", "none");
        row("no step leaves a floor", "'floors': [['.'], ['.']]", "none");
        row("a vertical move does", "'floors': [['.'], ['.']], 'rules': {'moves': [{'by': 'vertical'}]}",
            "0 1");
        row("towers and fire keep to their floor",
            "'floors': [['.p', 'B*'], ['p.', '..']], 'rules': {'damage': 'every-second'}, 'start': [1, 0, 1]",
            "0 1");
        row("a portal joins floors", "'floors': [['.p'], ['p.']]", "0 2");
        row("a lift throws him up", "'floors': [['.L#'], ['#..']]", "0 2");
        row("a lift under a lift is a dead end", "'floors': [['.L#'], ['#L.']]", "none");
        row("he may start on a wall", "'rows': ['#.'], 'rules': {'start_on_wall': true}", "0 1");
    }

    void theWrittenRulesHold() {
        QFETCH(QByteArray, members);
        QFETCH(QString, expected);
        Level level = levelOf(members);
        level.start = level.start.value_or(Position());
        level.goal = level.goal.value_or(level.size().lastCell());
        const auto [status, route, lowerBound] = solve(level);
        QCOMPARE(status == Status::Solved ? QString("%1 %2").arg(route.score.damage).arg(route.score.seconds)
                                          : "none",
                 expected);
    }

    void whatHasNoMeaningIsRefusedWithItsPlace_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& members, const QByteArray& place, const char* cause) {
            QTest::newRow(cause) << (members.contains("'floors'") ? members : "'rows': ['.'], " + members)
                                 << place << cause;
        };
        row("'rules': {'moves': [{'by': [[1, 0], [0, 0]]}]}", "[0, 0]", "leads nowhere");
        row("'rules': {'moves': [{'by': [[1, 2, 3]]}]}", "[1, 2, 3]", "an offset is two numbers");
        row("'rules': {'moves': [{'by': [[1, 5000]]}]}", "5000", "from -4095 to 4095");
        row("'rules': {'moves': [{'by': 'bishop'}]}", "'bishop'", "diagonal");
        row("'rules': {'moves': [{'cost': 2}]}", "{'cost'", "needs the key 'by'");
        row("'rules': {'moves': [{'by': 'knight', 'run': 0}]}", "0}", "from 1 to 4096");
        row("'rules': {'moves': []}", "[]", "at least one move");
        row("'rules': {'moves': [{'by': 'knight'}], 'turns': {}}", "{}", "needs all moves to be orthogonal");
        row("'facing': 'U'", "'facing'", "needs the rule 'turns'");
        row("'floors': [['.'], ['.', '.']]", "['.', '.']", "floors are of one size");
        row("'floors': [['.'], ['.']], 'start': [0, 0]", "[0, 0]", "[row, column, floor]");
        row("'floors': [['.'], ['.']], 'goal': [0, 0, 2]", "[0, 0, 2]", "no floor 2");
    }

    void whatHasNoMeaningIsRefusedWithItsPlace() {
        QFETCH(QByteArray, members);
        QFETCH(QByteArray, place);
        QFETCH(QString, cause);
        const QByteArray text = documentOf(members);
        const Diagnostic error = readMaps(viewOf(text)).error.value_or(Diagnostic{});
        QVERIFY2(error.message.contains(cause), qPrintable(error.message));
        QCOMPARE(error.place.column, text.indexOf(place.replace('\'', '"')) + 1);
    }

    void theLibraryRejectsMovesPastTheLimits() {
        using enum Move::By;
        for (const Rules& rules :
             {Rules{.moves = {}}, Rules{.moves = {{.cost = 1000}}},
              Rules{.moves = {{.by = Offsets, .offsets = {{0, 0}}}}}, Rules{.moves = std::vector<Move>(65)},
              Rules{.moves = {{.by = Knight}}, .turns = TurnRules()}}) {
            Level level = Level::fromRows({"$!"});
            level.rules = rules;
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = solve(level));
        }
    }

    void jsonHasFloorsAndTurnsButRepeatsNoCell() {
        const QByteArray floors = documentOf(
            "'floors': [['.L'], ['.=']], 'start': [0, 0, 0], 'goal': [0, 0, 1], 'facing': 'U', 'goal_facing': 'D', 'rules': {'turns': {'cost': 1}}");
        QVERIFY2(
            cli({"solve", "--json"}, floors)
                .out.contains(
                    R"("seconds": 6, "path": [[0,0,0],[0,1,0],[0,1,1],[0,0,1]], "actions": ["turn R","step","thrown","turn L","step","turn D"])"),
            cli({"solve", "--json"}, floors).out);
        QCOMPARE(cli({"solve", "--moves", "knight"}, floors).exitCode, 2);
        QCOMPARE(cli({"solve", "--moves", "octile"}, "$..\n..!\n").out, "Case 1: damage 0, seconds 985\n");
        QCOMPARE(cli({"solve", "--format", "boj6087", "--front"}, "2 2\nC.\n*C\n").out.left(26),
                 "Case 1: damage 0, turns 1\n");
    }

    void aTurnedMapKeepsItsAnswer() {
        RandomMaps random(1);
        for (int i = 0; i < 3000 / thinning; ++i) {
            const Size size = random.size(6);
            const Level level = random.level(size);
            const Solution before = solve(level);
            const Solution after = solve(transformed(level, static_cast<Transform>(i % 5)));
            QVERIFY2(before.status == after.status && before.route.score == after.route.score,
                     qPrintable(rowsOf(level)));
        }
        QCOMPARE(rowsOf(transformed(levelOf("'rows': ['>.']"), Transform::RotateRight)), "v/.");
    }

    void theEstimateNeverExceedsTheTruth() {
        RandomMaps random(2);
        for (int i = 0; i < 3000 / thinning; ++i) {
            const Size size = random.size(6);
            const Level level = random.level(size);
            const auto terrain = std::make_shared<const Terrain>(level);
            const Route route = solve(*terrain).route;
            if (route.path.empty())
                continue;
            const Grid<int> estimates = estimatesOf(*terrain, {});
            const Timeline timeline(terrain, route);
            for (const Timeline::Step& step : timeline.steps())
                QVERIFY(step.hero.score.seconds + estimates[step.hero.at] <= timeline.duration());
        }
    }

    void aSearchByTableMeetsItsMemoryBound() {
        Level level = Level::blank({40, 40});
        putEndsInCorners(level);
        level.rules.turns = {.cost = 1};
        level.cells[{39, 38}] = level.cells[{38, 39}] = '#';
        QCOMPARE(solve(level).status, Status::Unreachable);
        QCOMPARE(solve(level, {{}, 1000}).status, Status::Incomplete);
    }

    void octileRoutesHaveThePublishedLengths() {
        REQUIRE_PUBLIC_DATA();
        Level level = *readMapFile(publicFile("movingai/AcrosstheCape.map")).file.cases.front();
        level.rules.moves = std::ranges::find(moveSets(), "octile", &MoveSet::id)->moves;
        const Router router(level);
        const QByteArrayList lines =
            readBytes(publicFile("movingai/AcrosstheCape.map.scen")).trimmed().split('\n').mid(1);
        QCOMPARE(lines.size(), 2940);
        for (const QByteArray& line : lines) {
            const QByteArrayList fields = line.trimmed().split('\t');
            const Path path =
                router.solve({fields[5].toInt(), fields[4].toInt()}, {fields[7].toInt(), fields[6].toInt()})
                    .route.path;
            double length = 0;
            for (std::size_t i = 1; i < path.size(); ++i)
                length += distance(path[i - 1], path[i]) == 2 ? std::numbers::sqrt2 : 1;
            // The file gives six digits.
            QVERIFY2(std::abs(length - fields[8].toDouble()) <= length * 1e-5, line);
        }
    }
};

QTEST_GUILESS_MAIN(MovingTest)
#include "moving_test.moc"
