#include "solver/analysis/detour.h"
#include "solver/analysis/reach.h"
#include "solver/analysis/threat_field.h"
#include "solver/analysis/what_if.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/timeline.h"
#include "solver/rules/traits.h"
#include "solver/search/solve.h"
#include "solver/text/verdict_text.h"
#include "tests/support/effort.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;

namespace {

/// Half are maps of towers and monsters, which the fast searches take, and half mix every mechanic.
template <class Check>
void forRandomMaps(int count, int longestSide, Check check) {
    test::RandomMaps random(count + longestSide);
    for (int i = 0; i < 2 * count && !QTest::currentTestFailed(); ++i) {
        const Size size = random.size(longestSide);
        check(i % 2 == 0 ? random.map(size, random.rules()) : random.level(size));
    }
}

Answer referenceAnswer(const Level& map) {
    if (!map.goal && !map.borderIsGoal && !holds(map, &Piece::goal) && !holds(map, &Piece::collect))
        return {Status::MissingEnds};
    const std::vector<Score> front = reference::front(map);
    if (front.empty())
        return {};
    const auto chosen = reference::choose(map, front);
    return {chosen ? Status::Solved : Status::OverBudget, chosen.value_or(front.front())};
}

void compareThreat(const Level& map) {
    const ThreatField threat{Terrain(map)};
    const Mask paid = 0b101'1001'0110;
    const std::string& kinds = map.legend.kinds();
    std::set<char> paidSymbols;
    forEachBit(paid & ((Mask{1} << kinds.size()) - 1), [&](int kind) { paidSymbols.insert(kinds[kind]); });
    std::int64_t highest = 0;
    for (const Position at : map.cells.positions()) {
        QCOMPARE(threat.at(at), reference::threat(map, at));
        QCOMPARE(threat.at(at, paid), reference::threat(map, at, paidSymbols));
        highest = std::max(highest, threat.at(at));
    }
    std::vector<std::int64_t> samples(map.cells.columns() / 2);
    threat.sampleRow({0, 0}, 2, paid, std::span(samples), std::identity());
    for (int i = 0; i < std::ssize(samples); ++i)
        QCOMPARE(samples[i], threat.at({0, 2 * i}, paid));
    QCOMPARE(threat.highest(), highest);
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockageIsTrueOfTheLevel() {
        using Cause = Blockage::Cause;
        std::set<Cause> met;
        forRandomMaps(2500 / test::thinning, 5, [&](const Level& map) {
            if (Terrain(map).starts().empty() || solve(map).status != Status::Unreachable)
                return;
            const std::vector<Blockage> blockages = findBlockages(map);
            const auto fronts = reference::frontsOfCells(map);
            const auto isReached = [&](Position at) { return !fronts[at].empty(); };
            QVERIFY(!blockages.empty());
            for (const Blockage& blockage : blockages) {
                met.insert(blockage.cause);
                QCOMPARE(blockage.target && isReached(*blockage.target), blockage.cause == Cause::InVain);
                if (blockage.cause == Cause::Wall)
                    QVERIFY(!map.isWalkable(*blockage.at));
                if (blockage.cause == Cause::Refusal)
                    QVERIFY(isReached(blockage.from) && !isReached(*blockage.at));
                if (blockage.cause == Cause::Facing)
                    QVERIFY(map.goalFacing && isReached(*blockage.at));
                if (blockage.cause == Cause::Diversion) {
                    const Piece& piece = map.pieceAt(*blockage.at);
                    QVERIFY(piece.slide || piece.lift || piece.portal == Portal::Forced);
                }
                if (blockage.cause == Cause::TimeLimit) {
                    Level eased = map;
                    eased.rules.timeLimit = TimeLimit{blockage.seconds};
                    QVERIFY(!map.rules.isInTime(blockage.seconds) && !reference::front(eased).empty());
                }
            }
        });
        QVERIFY(met.contains(Cause::Wall) && met.contains(Cause::Refusal));
    }

    void aBlockageIsToldInWords() {
        const Legend legend = Legend()
                                  .with('k', {.key = true})
                                  .with('K', {.door = 'k'})
                                  .with('*', {.fire = true})
                                  .with('=', {.slide = true})
                                  .with('>', {.exits = "R"})
                                  .with('@', {.collect = true});
        const auto why = [&](std::initializer_list<std::string_view> rows,
                             std::optional<TimeLimit> limit = {}) {
            Level map = Level::fromRows(rows, legend);
            map.rules.timeLimit = limit;
            return explanation(map, {Status::Unreachable}, findBlockages(map));
        };
        const QString locked = "The hero is stopped at (0,1) after 1 s: the door at (0,2) needs the key k. ";
        QCOMPARE(why({"$.K!"}), locked + "Key k is not on the map.");
        QCOMPARE(why({"$.Kk!"}), locked + "Key k at (0,3) lies beyond (0,2).");
        QCOMPARE(why({"$.K!", ".###", ".>>k"}),
                 locked + "He can reach Key k at (2,3), but cannot get through (0,2) with its help.");
        QCOMPARE(why({"$...!", "###*#"}),
                 "The hero is stopped at (0,1) after 1 s: (0,2) burns from second 2 on.");
        QCOMPARE(why({"$==.", "#!##"}), "Ice at (0,1) carries the hero away from where he needs to go.");
        QCOMPARE(
            why({"!$>@"}),
            "The hero can reach each thing to collect, but no one route collects them all and finishes.");
        QCOMPARE(why({"$..!"}, TimeLimit{2}),
                 "The quickest route takes 3 s, but the time limit allows at most 2 s.");
    }

    void whatIfCountsThePiecesThatItCouldNotSettle() {
        const Level levelOfKeys = test::sixteenKeysBehindATower(false);
        const WhatIf settled = whatIf(Terrain(levelOfKeys));
        QVERIFY(settled.isComplete() && settled.removals.size() == 1);
        QCOMPARE(settled.removals.front().answer.score.seconds, 102);

        const Level level = test::sixteenKeysBehindATower(true);
        const WhatIf result = whatIf(Terrain(level), {.memoryBound = 1 << 20});
        QCOMPARE(result.baseline.status, Status::Unreachable);
        QVERIFY(result.removals.empty() && !result.isComplete());
        QCOMPARE(result.piecesUnsettled, 1);

        Level opened = level;
        opened.cells[{1, 0}] = '.';
        QCOMPARE(whatIf(Terrain(opened), {.memoryBound = 1 << 20}).piecesUnsettled, 33);
    }

    void threatMatchesTheReference() {
        forRandomMaps(500, 10, compareThreat);
        test::RandomMaps random(7);
        for (const int columns : {63, 64, 65, 127, 128, 129, 600}) {
            Ruleset rules = random.rules();
            rules.legend = rules.legend.with('H', {.wall = true, .tower = Tower{maxTowerRange, 9}});
            compareThreat(random.map({4, columns}, rules));
        }
    }

    void theThreatOfEachSecondMatchesTheReference() {
        forRandomMaps(1500, 6, [](const Level& map) {
            const Terrain terrain(map);
            const ThreatField field(terrain);
            for (const Position at : map.cells.positions()) {
                const std::int64_t second = at.row + 3 * at.column;
                const auto [damage, isWatched] = reference::threatInSecond(map, at, second);
                QCOMPARE(threatInSecond(terrain, field, at, second), damage);
                QCOMPARE(isWatchedInSecond(terrain, at, second), isWatched);
            }
        });
    }

    void reachFieldsMatchTheReference() {
        forRandomMaps(1500, 7, [](const Level& map) {
            const auto fronts = reference::frontsOfCells(map);
            const Terrain terrain(map);
            const BitGrid reachable = *reachableCells(terrain);
            const auto damage = *leastDamageField(terrain);
            const auto arrival = *earliestArrivalField(terrain);
            for (const Position at : map.cells.positions()) {
                const bool reached = !fronts[at].empty();
                QCOMPARE(reachable.contains(at), reached);
                QCOMPARE(damage[at], reached ? fronts[at].front().damage : outOfReach);
                QCOMPARE(arrival[at], reached ? fronts[at].back().seconds : outOfReach);
            }
        });
    }

    void detoursMatchTheReference() {
        forRandomMaps(1200, 5, [](const Level& map) {
            const auto optimum = reference::choose(map, reference::front(map));
            const Grid<Score> detours = *detourField(Terrain(map));
            for (const Position at : map.cells.positions()) {
                const auto through = reference::choose(map, reference::front(map, at));
                QCOMPARE(detours[at], through ? *through - *optimum : noRouteThrough);
            }
        });
    }

    void aCappedDetourFieldOutOfMemoryIsWithheld() {
        Level map = Level::fromRows({"$.C.!", ".....", "..9.."});
        map.rules.damage = DamageRule::EverySecond;
        map.rules.objective = Objective::Fastest;
        map.rules.maxDamage = 5;
        QVERIFY(detourField(Terrain(map)).has_value());
        QVERIFY(!detourField(Terrain(map), {{}, 100}).has_value());
    }

    void whatIfMatchesTheReference() {
        forRandomMaps(600, 6, [](const Level& map) {
            const WhatIf result = whatIf(Terrain(map));
            QVERIFY(result.baseline == referenceAnswer(map));
            const auto answerWithout = [&](Position at, int guard) {
                const auto listed = std::ranges::find_if(result.removals, [=](const Removal& each) {
                    return each.at == at && each.guard == guard;
                });
                return listed == result.removals.end() ? result.baseline : listed->answer;
            };
            for (const Position at : map.cells.positions()) {
                Level without = map;
                if (const Piece& piece = map.pieceAt(at); !isPlainWall(piece) && !piece.start && !piece.goal)
                    without.cells[at] = map.legend.floor();
                QVERIFY(answerWithout(at, 0) ==
                        (without == map ? result.baseline : referenceAnswer(without)));
            }
            for (int guard = 0; guard < std::ssize(map.guards); ++guard) {
                Level without = map;
                without.guards.erase(without.guards.begin() + guard);
                QVERIFY(answerWithout(map.guards[guard].path.front(), guard + 1) == referenceAnswer(without));
            }
        });
    }

    void whatIfMatchesASolveForEachPiece() {
        test::RandomMaps random(18);
        for (int i = 0; i < 1000 / test::thinning; ++i) {
            const Level map = random.map(random.size(i % 10 == 0 ? 22 : 10), random.rules());
            const WhatIf result = whatIf(Terrain(map));
            Grid<Answer> answers(map.size(), result.baseline);
            for (const auto& [at, answer, guard] : result.removals)
                answers[at] = answer;
            Level without = map;
            for (const Position at : map.cells.positions()) {
                if (map.cells[at] == '.' || map.cells[at] == '#')
                    continue;
                without.cells[at] = '.';
                QVERIFY2(answers[at] == Answer::of(solve(without)), qPrintable(rowsOf(map)));
                without.cells[at] = map.cells[at];
            }
        }
    }

    void whatIfRanksTheBestRemovalFirst() {
        const Level map = Level::fromRows({"$2.C..!", "####E##"});
        const WhatIf result = whatIf(Terrain(map));
        QCOMPARE(result.piecesTried, 3);
        QCOMPARE(result.removals.size(), 3U);
        QCOMPARE(result.removals[0].at, (Position{1, 4}));
        QCOMPARE(result.removals[1].at, (Position{0, 3}));
        QCOMPARE(result.removals[2].answer.score, (Score{8, 6}));
    }

    void theCellsToClearAreFewestAndEnough() {
        forRandomMaps(1000, 7, [](Level map) {
            std::ranges::replace_if(
                map.cells.values(), [](Symbol symbol) { return symbol < 'A' && symbol != '.'; }, '#');
            const std::vector<Position> cells = fewestCellsToClear(Terrain(map));
            const std::optional<int> fewest = reference::fewestCellsToClear(map);
            QCOMPARE(std::ssize(cells), fewest.value_or(0));
            Legend::Pieces pieces = map.legend.pieces();
            for (const Position at : cells) {
                const Piece& wall = map.pieceAt(at);
                const Symbol cleared = wall.start ? (wall.goal ? '=' : '<') : (wall.goal ? '>' : '.');
                pieces[cleared] = {.start = wall.start, .goal = wall.goal};
                map.cells[at] = cleared;
            }
            map.legend = Legend(pieces);
            QVERIFY(!fewest || reference::fewestCellsToClear(map) == 0);
        });
    }

    void theReplayAddsUpToTheScore() {
        forRandomMaps(1500, 8, [](const Level& map) {
            const Route route = solve(map).route;
            if (route.path.empty())
                return;
            if (map.rules.moves == Rules().moves && !map.rules.turns && !holds(map, &Piece::slide))
                QCOMPARE(Timeline(std::make_shared<Level>(map), route.path).score(), route.score);
            const Timeline timeline(std::make_shared<Game>(map), route);
            QCOMPARE(timeline.score(), route.score);
            const Game& game = timeline.game();
            State told = game.stateOn(route.path.front());
            Mask keys = 0;
            int gauge = map.rules.gauge;
            for (std::int64_t i = 0; i < timeline.eventCount(); ++i) {
                using enum Event::Type;
                const Event event = timeline.event(i);
                QVERIFY(event.second >= told.score.seconds);
                told.score = {told.score.damage + (event.type == Hit ? event.amount : 0), event.second};
                told.at = event.isStep() ? event.at : told.at;
                keys = event.type == Drop ? 0 : keys;
                keys |= event.type == Key ? map.legend.keyBit(map.cells[event.at]) : 0;
                gauge = event.type == Drain || event.type == Refill ? event.amount : gauge;
                if (i + 1 == timeline.eventsBy(event.second)) {
                    const State state = timeline.stateAt(event.second);
                    QVERIFY(state.at == told.at && state.score == told.score);
                    QCOMPARE(keysHeld(game, state.bits), keys);
                    QCOMPARE(gaugeLeft(game, state.bits).value_or(gauge), gauge);
                }
            }
            QCOMPARE(told.score, (Score{route.score.damage, timeline.duration()}));
            for (std::size_t step = 1; step < route.path.size(); ++step)
                QVERIFY(timeline.steps()[step].action == route.actions.at(step - 1));
        });
    }

    void theTimelineNamesTheTowerThatHits() {
        const auto map = std::make_shared<Level>(Level::fromRows({"$2!", "#E#"}));
        const Timeline timeline(map, solve(*map).route.path);
        using enum Event::Type;
        const std::vector<Event> expected{{Move, 1, {0, 1}, {0, 0}, 0},
                                          {Hit, 1, {0, 1}, {1, 1}, 5},
                                          {Fight, 2, {0, 1}, {0, 1}, 1},
                                          {Fight, 3, {0, 1}, {0, 1}, 0}};
        QVERIFY(timeline.eventsOfStep(1) == expected);
        QCOMPARE(timeline.attackers().size(), 1U);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, Timeline(map, {{0, 0}, {0, 2}}));
    }
};

QTEST_APPLESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
