// A world that changes: the written rules, their files, and the searches on maps too large for the plain
// twin.

#include "solver/analysis/what_if.h"
#include "solver/io/foreign/level_source.h"
#include "solver/rules/beat.h"
#include "solver/rules/transform.h"
#include "solver/search/routes.h"
#include "tests/support/cli_run.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;
using namespace dunzou::test;

namespace {

const QByteArray worldPieces =
    R"("pieces": {"o": {"open": "001"}, "z": {"open": "10", "cost": 0}, "^": {"range": 0, "damage": 1, "active": "01"},
 "G": {"range": 0, "deadly": true}, "H": {"range": 1, "damage": 1}, "V": {"range": 2, "deadly": true, "looks": "D"},
 "L": {"wall": true, "range": "any", "deadly": true, "sight": true, "looks": "L", "arc": "line"}, "=": {"slide": true},
 "s": {"switch": true}, "[": {"gate": "s"}, "]": {"gate": "s", "shut": true}, "@": {"collect": true},
 "M": {"fight": 5, "once": true}, "%": {"drain": true, "once": true}, "+": {"refill": true, "once": true}, "~": {"drain": true},
 "a": {"key": true}, "K": {"door": "a", "spends": true}, "b": {"key": true}, "|": {"door": "b"}})";

/// A document of one map with these members, in which `'` stands for `"`.
QByteArray worldOf(QByteArray members) {
    return R"({"format": "dunzou", "version": 3, "maps": [{)" + members.replace('\'', '"') + "}],\n" +
           worldPieces + "}";
}

/// From the top left to the bottom right, unless the members say otherwise.
Level levelIn(const QByteArray& members) {
    const ReadResult result = readMaps(viewOf(worldOf(members)));
    if (result.error)
        qFatal("%s", qPrintable(result.error->located("")));
    Level level = *result.file.cases.front();
    level.start = level.start.value_or(Position());
    if (!members.contains("'goal'"))
        level.goal = level.size().lastCell();
    return level;
}

Level towerField(int side, int percent, RandomMaps& random) {
    Level level = Level::blank({side, side});
    for (Symbol& cell : level.cells.values())
        cell = random.chance(percent) ? static_cast<Symbol>(random.between('A', 'E'))
               : random.chance(10)    ? '#'
               : random.chance(10)    ? '3'
                                      : '.';
    putEndsInCorners(level);
    level.cells[*level.start] = level.cells[*level.goal] = '.';
    level.rules.damage = DamageRule::OncePerTower;
    return level;
}

} // namespace

class ChangingTest : public QObject {
    Q_OBJECT

private slots:
    void theWrittenRulesHold_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& members, const char* expected) {
            QTest::newRow(name) << members << expected;
        };
        row("a timed cell needs its second", "'rows': ['....o.']", "0 9");
        row("he cannot step in place", "'rows': ['.o.']", "none");
        row("he may wait", "'rows': ['.o.'], 'rules': {'wait': true}", "0 3");
        row("a step of no time is looked at as of the second before", "'rows': ['.z.']", "0 1");
        row("a trap hits only when it is active", "'rows': ['..^^.'], 'rules': {'damage': 'every-second'}",
            "1 4");
        row("a wait dodges it", "'rows': ['.^.'], 'rules': {'wait': true}", "0 3");
        row("towers hit him as he waits",
            "'rows': ['Ho.'], 'rules': {'wait': true, 'damage': 'every-second'}", "2 3");
        row("a guard hits in every second of a fight",
            "'rows': ['.3', '..'], 'goal': [0, 1], 'rules': {'damage': 'every-second', 'objective': 'fastest'}, 'guards': [{'piece': 'H', 'path': [[1, 0], [1, 1]]}]",
            "2 4");
        row("he cannot change places with a deadly guard",
            "'rows': ['..'], 'guards': [{'piece': 'G', 'path': [[0, 1], [0, 0]]}]", "none");
        row("a guard looks the way that it last moved",
            "'rows': ['..', '..', '..'], 'start': [2, 0], 'guards': [{'piece': 'V', 'path': [[1, 1], [0, 1], [0, 1], [0, 1]]}]",
            "0 1");
        row("one that never moves looks as its piece says",
            "'rows': ['..', '..', '..'], 'start': [2, 0], 'guards': [{'piece': 'V', 'path': [[0, 1]]}]",
            "none");
        row("a cone is within 45 degrees", "'rows': ['.V.', '...'], 'goal': [1, 0]", "none");
        row("and leaves the cells beside the tower", "'rows': ['..V'], 'goal': [0, 1]", "0 1");
        row("a wall cuts a line short", "'rows': ['..#.L', '.....']", "0 5");
        row("a line has any range", "'rows': ['....L', '#....']", "none");
        row("the start may be watched", "'rows': ['.L', '..']", "0 2");
        row("a deadly tower does not stop a slide", "'rows': ['.=G', '#.#'], 'goal': [1, 1]", "none");
        row("a shut gate does", "'rows': ['.=]', '#.#'], 'goal': [1, 1]", "0 2");
        row("each entry flips the gates", "'rows': ['.s[.']", "0 5");
        row("a goal waits for every thing", "'rows': ['...@'], 'goal': [0, 1]", "0 5");
        row("with no goal the last thing ends the route", "'rows': ['@..@.'], 'start': [0, 1], 'goal': null",
            "0 4");
        row("the start's own thing must be entered", "'rows': ['@.'], 'goal': null", "0 2");
        row("a monster stays dead", "'rows': ['bM.|.'], 'start': [0, 2]", "0 11");
        row("a wall stays broken", "'rows': ['b%.|.'], 'start': [0, 2], 'rules': {'gauge': 1}", "0 6");
        row("a refill is used once",
            "'rows': ['.~+~b', '##~##', '##|##'], 'goal': [2, 2], 'rules': {'gauge': 2}", "none");
        row("a key opens one door", "'rows': ['.aKK.']", "none");
        row("the door stays open", "'rows': ['aK.a', '##K#', '##K#'], 'start': [0, 2], 'goal': [2, 2]",
            "none");
        row("and is floor from then on",
            "'rows': ['aaK.a', '###K#', '###K#'], 'start': [0, 3], 'goal': [2, 3]", "0 10");
        row("each tower hurts once",
            "'rows': ['.....', 'E#E#.'], 'goal': [0, 4], 'start': [0, 1], 'rules': {'damage': 'once-per-tower'}",
            "5 3");
        row("and two hurt twice",
            "'rows': ['.....', '#E#E.'], 'goal': [0, 4], 'rules': {'damage': 'once-per-tower'}", "10 4");
    }

    void theWrittenRulesHold() {
        QFETCH(QByteArray, members);
        QFETCH(QString, expected);
        const Solution solution = solve(levelIn(members));
        const auto [damage, seconds] = solution.route.score;
        QCOMPARE(solution.status == Status::Solved ? QString("%1 %2").arg(damage).arg(seconds) : "none",
                 expected);
    }

    void whatHasNoMeaningIsRefusedWithItsPlace_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& members, const QByteArray& place, const char* cause) {
            QTest::newRow(cause) << "'rows': ['...'], " + members << place << cause;
        };
        const auto piece = [&](const QByteArray& traits, const char* cause) {
            row("'pieces': {'x': {" + traits + "}}", "'x'", cause);
        };
        row("'pieces': {'x': {'open': '012'}}", "'012'", "zeros and ones");
        row("'pieces': {'x': {'open': 101}}", "101", "in quotes");
        row("'pieces': {'x': {'open': '" + QByteArray(65, '1') + "'}}", "'111", "1 to 64");
        piece("'active': '01'", "needs 'range' and 'damage'");
        piece("'deadly': true", "a deadly tower needs 'range'");
        piece("'range': 'any', 'damage': 1, 'looks': 'U'", "may have any range");
        piece("'range': 1, 'damage': 1, 'arc': 'cone'", "needs 'looks'");
        piece("'gate': 'a'", "which is not a switch");
        piece("'shut': true", "only a gate");
        piece("'spends': true", "only a door");
        piece("'once': true, 'key': true", "cannot become floor");
        row("'guards': [{'piece': '#', 'path': [[0, 0]]}]", "'#'", "a guard is a tower");
        row("'guards': [{'piece': 'G', 'path': []}]", "[]", "at least one cell");
        row("'guards': [{'piece': 'G', 'path': [[0, 0], [0, 2]]}]", "[0, 2]",
            "cannot step from (0,0) to (0,2)");
        row("'guards': [{'piece': 'G', 'path': [[0, 0], [0, 1], [0, 2]]}]", "[[0, 0]",
            "list the way back too");
        row("'guards': [{'piece': 'G', 'path': [[0, 3]]}]", "[0, 3]", "lies outside");
        row("'guards': [{'piece': 'G', 'beat': []}]", "'beat'", "no key of a guard");
        row("'guards': [{'piece': 'G', 'path': [" + QByteArray("[0,0], ").repeated(maxGuardPath) + "[0,1]]}]",
            "[0,1]", "at most 4096 cells");
        row("'guards': [" + QByteArray("{'piece': 'G', 'path': [[0,0]]}, ").repeated(maxGuards) +
                "{'path': 1}]",
            "{'path'", "at most 256 guards");
    }

    void whatHasNoMeaningIsRefusedWithItsPlace() {
        QFETCH(QByteArray, members);
        QFETCH(QByteArray, place);
        QFETCH(QString, cause);
        const QByteArray text = worldOf(members);
        const Diagnostic error = readMaps(viewOf(text)).error.value_or(Diagnostic{});
        QVERIFY2(error.message.contains(cause), qPrintable(error.message));
        QCOMPARE(error.place.column, text.indexOf(place.replace('\'', '"')) + 1);
    }

    void aFaultIsKeptButNotSolved() {
        const QByteArray walled =
            "'rows': ['.#.', '...'], 'start': [0, 0], 'goal': [0, 2], 'guards': [{'piece': 'G', 'path': [[1, 1], [0, 1]]}]";
        const Cases cases = casesOf({levelIn(walled)});
        QCOMPARE(solve(*cases.front()).status, Status::Faulty);
        QVERIFY(haveSameMaps(readMaps(writeMaps(cases, dunzouFormat())).file.cases, cases));
        const CliRun run = cli({"solve", "--json"}, worldOf(walled));
        QVERIFY2(run.exitCode == 2 && run.out.isEmpty() &&
                     run.err.contains("case 1: the wall at (0,1) is on the beat of guard 1"),
                 qPrintable(run.err));

        QCOMPARE(solve(levelIn("'rows': ['." + QByteArray(20, '@') + "']")).route.score.seconds, 20);
        QVERIFY(cli({"solve"}, worldOf("'start': [0, 0], 'rows': ['." + QByteArray(21, '@') + "']"))
                    .err.contains("at most 20 things to collect"));
        QVERIFY(cli({"solve", "--format", "boj4991"}, "22 1\no" + QByteArray(21, '*') + "\n0 0\n")
                    .err.contains("at most 20 things to collect"));
    }

    void theLibraryRejectsGuardsPastTheLimits() {
        for (const Guard& guard :
             {Guard{'#', {{0, 0}}}, Guard{'A', {}}, Guard{'A', {{0, 0}, {0, 2}}}, Guard{'A', {{1, 0}}}}) {
            Level level = Level::fromRows({"$.!"});
            level.guards = {guard};
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = solve(level));
        }
    }

    void theHeroWalksUpToWhatHeWaitsFor() {
        for (const QByteArray rules : {"", ", 'damage': 'once-per-tower'"}) {
            const Level level =
                levelIn("'rows': ['....o.', '#####^'], 'goal': [0, 5], 'rules': {'wait': true" + rules + "}");
            QCOMPARE(solve(level).route.path, (Path{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 3}, {0, 4}, {0, 5}}));
        }
        const Level harmless = levelIn("'rows': ['....o.'], 'rules': {'wait': true}");
        QCOMPARE(solve(harmless).route.path, (Path{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 3}, {0, 4}, {0, 5}}));
    }

    void jsonRepeatsTheCellOfAWait() {
        const QByteArray out =
            cli({"solve", "--json", "--what-if"},
                worldOf(
                    "'rows': ['...', '#.#'], 'start': [0, 0], 'goal': [0, 2], 'rules': {'wait': true}, 'guards': [{'piece': 'G', 'path': [[1, 1], [0, 1], [0, 1], [1, 1]]}]"))
                .out;
        QVERIFY2(out.contains(
                     R"("path": [[0,0],[0,0],[0,0],[0,1],[0,2]], "actions": ["wait","wait","step","step"])"),
                 out);
        QVERIFY2(
            out.contains(R"("what_if": [], "what_if_guards": [{"guard": 1, "damage": 0, "seconds": 2}])"),
            out);
        QCOMPARE(cli({"solve", "--damage", "once-per-tower"}, "$...!\n#E#E#\n").out,
                 "Case 1: damage 10, seconds 4\n");
    }

    void setsOfThingsMatchTheirPlainTwin() {
        RandomMaps random(1);
        for (int round = 0; round < 300; ++round) {
            const int most = 1 << random.between(3, 16);
            std::array<ThingSet, 2> sets;
            std::array<std::set<int>, 2> plain;
            for (int left = random.between(0, 60); left > 0; --left) {
                const int side = random.between(0, 1);
                if (const int number = random.between(0, most); plain[side].insert(number).second)
                    sets[side].insert(number);
                if (random.chance(5))
                    std::tie(sets[1 - side], plain[1 - side]) = std::tie(sets[side], plain[side]);
                const int asked = random.between(0, most);
                QCOMPARE(sets[side].contains(asked), plain[side].contains(asked));
            }
            std::set<int> differing;
            std::set<int> expected;
            QVERIFY(sets[0].allDifferencesPass(sets[1], [&](int number, bool isInFirst) {
                return differing.insert(number).second && plain[isInFirst ? 0 : 1].contains(number);
            }));
            std::ranges::set_symmetric_difference(plain[0], plain[1],
                                                  std::inserter(expected, expected.end()));
            QVERIFY(differing == expected);
            QCOMPARE(sets[0].hash() == sets[1].hash(), expected.empty());
        }
    }

    /// The twin meets only a few towers, of which few overlap.
    void theBoundsOnTowersHoldAmongMany() {
        RandomMaps random(2);
        for (int round = 0; round < 200 / thinning; ++round) {
            Level level = towerField(random.between(6, 13), 12, random);
            level.rules.objective = round % 2 == 0 ? Objective::Safest : Objective::Fastest;
            if (round % 4 == 1)
                level.rules.maxDamage = random.between(5, 25);
            const Terrain terrain(level);
            const Terrain plain = terrain.withOnly(Shortcut::Dominance);
            const Solution solution = solve(terrain);
            QVERIFY2(Answer::of(solution) == Answer::of(solve(plain)), qPrintable(rowsOf(level)));
            QVERIFY(solution.route.path.empty() || reference::canScore(level, solution.route));
            QVERIFY(std::ranges::equal(findFront(terrain).routes, findFront(plain).routes, {}, &Route::score,
                                       &Route::score));
        }
    }

    void anIncompleteSearchGivesItsBestRouteAndATrueBound() {
        RandomMaps random(3);
        int incomplete = 0;
        for (int round = 0; round < 60 / thinning; ++round) {
            Level level = towerField(30, 25, random);
            level.rules.objective = round % 3 == 0 ? Objective::Fastest : Objective::Safest;
            const Solution cutShort = solve(level, {{}, 10'000});
            if (cutShort.status != Status::Incomplete || cutShort.route.path.empty())
                continue;
            ++incomplete;
            const Score optimum = solve(level).route.score;
            QVERIFY(reference::canScore(level, cutShort.route) &&
                    !isBetter(cutShort.route.score, optimum, level.rules.objective));
            QVERIFY(cutShort.lowerBound.damage <= optimum.damage &&
                    cutShort.lowerBound.seconds <= optimum.seconds);
            QVERIFY(cutShort.lowerBound != Score());
        }
        QVERIFY(incomplete > 0);
    }

    void manyThingsToCollectAreTakenInTheBestOrder() {
        RandomMaps random(4);
        for (int round = 0; round < 60 / thinning; ++round) {
            Level level = random.map(
                {8, 8}, {Legend().with('@', {.collect = true}), {.damage = DamageRule::EverySecond}});
            for (int left = 7; left > 0; --left)
                level.cells[random.position(level.size())] = '@';
            level.goal = round % 2 == 0 ? level.goal : std::nullopt;
            const Terrain terrain(level);
            QVERIFY(Answer::of(solve(terrain)) == Answer::of(solve(terrain.withOnly(Shortcut::None))));
        }
    }

    void aHugePeriodGivesAnAnswerOrSaysThatItHasNone() {
        Level level =
            levelIn("'rows': ['....', '....', '####', '....'], 'goal': [1, 3], 'rules': {'wait': true}");
        for (const std::size_t prime : {4093, 4091, 4079, 4073, 4057, 4051, 4049})
            level.guards.push_back({'H', Path(prime, {3, 0})});
        QCOMPARE(solve(level).route.score, (Score{0, 4}));
        level.guards.push_back({'H', {*level.goal}});
        const Solution solution = solve(level, {{}, 1 << 20});
        QVERIFY(solution.status == Status::Incomplete && solution.route.score == (Score{1, 4}));
        level.cells[{0, 2}] = level.cells[{1, 2}] = '#';
        QCOMPARE(solve(level).status, Status::Unreachable);
    }

    void aBeatGivesItsPathBack() {
        RandomMaps random(5);
        const Level map = Level::blank({4, 4});
        for (int round = 0; round < 3000; ++round) {
            Path path = random.beat(map);
            const Path more = round % 2 == 0 ? Path() : random.beat(map);
            if (!more.empty() && more.front() == path.front())
                path.insert(path.end(), more.begin(), more.end());
            std::ranges::rotate(path, path.begin() + random.between(0, static_cast<int>(path.size()) - 1));
            QCOMPARE(Beat::of(path).path(map), path);
        }
    }

    void aBeatKeepsItsTimingInASmallerFrame() {
        const Level level = levelIn(
            "'rows': ['....', '....'], 'guards': [{'piece': 'G', 'path': [[0, 1], [0, 2], [0, 3], [0, 2]]}, {'piece': 'G', 'path': [[1, 0]]}]");
        QVERIFY(reframed(level, {0, 1}, {2, 2}).guards ==
                (std::vector<Guard>{{'G', {{0, 0}, {0, 1}, {0, 1}, {0, 1}}}}));
        QCOMPARE(withFloors(level, {-1, 0}).guards.back().path, (Path{{3, 0}}));
    }

    void aPolylineInTiledIsAPatrol() {
        const auto read = [](const QByteArray& object) {
            return readMaps(viewOf(
                R"(<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10"><objectgroup name="things"><object type="start" x="5" y="25"/><object type="goal" x="35" y="25"/>)" +
                object + "</objectgroup></map>"));
        };
        const QByteArray figures =
            R"(<properties><property name="range" type="int" value="1"/><property name="damage" type="int" value="2"/></properties>)";
        const ReadResult line =
            read(R"(<object type="archer" x="5" y="5"><polyline points="0,0 20,0"/></object>)");
        QVERIFY(line.file.cases.front()->guards ==
                (std::vector<Guard>{{'D', {{0, 0}, {0, 1}, {0, 2}, {0, 1}}}}));
        QCOMPARE(rowsOf(*line.file.cases.front()), "..../..../....");

        const Level loop = *read(R"(<object name="Guard 1" x="5" y="5">)" + figures +
                                 R"(<polygon points="0,0 10,0 10,0 10,10 0,10"/></object>)")
                                .file.cases.front();
        QCOMPARE(loop.guards.at(0).path, (Path{{0, 0}, {0, 1}, {0, 1}, {1, 1}, {1, 0}}));
        QVERIFY(loop.legend[loop.guards.front().piece].tower == (Tower{1, 2}));

        const ReadResult guessed =
            read(R"(<object type="guard" x="5" y="5"><polyline points="0,0 10,0"/></object>)");
        QVERIFY(guessed.file.cases.front()->guards.size() == 1 &&
                !importOf(*guessed.file.cases.front())->doubtfulTokens.empty());

        const Level laser =
            *read(
                 R"(<object type="laser" x="5" y="5"><properties><property name="damage" value="2"/></properties><polyline points="0,0 10,0"/></object>)")
                 .file.cases.front();
        QVERIFY(laser.guards.empty() && laser.pieceAt({0, 1}).tower);
    }

    void aPeriodInTheInputSetsTheLengthOfPatterns() {
        const Problem* problem = shipped("hdu2579");
        const std::string input = "2\n1 3 2\nY#G\n1 4 3\nY.#G\n";
        const Cases cases = readMaps(input, {.format = problem}).file.cases;
        QVERIFY(cases[0]->legend['#'].open == "10" && cases[1]->legend['#'].open == "100");
        QCOMPARE(writeMaps(readMaps(writeMaps(cases, dunzouFormat())).file.cases, problem), input);
        QVERIFY(readMaps("1\n1 2 0\nYG\n", {.format = problem}).error->message.contains("from 1 to 64"));
    }
};

QTEST_GUILESS_MAIN(ChangingTest)
#include "changing_test.moc"
