#include "solver/analysis/detour.h"
#include "solver/analysis/reach.h"
#include "solver/analysis/threat.h"
#include "solver/analysis/timeline.h"
#include "solver/analysis/what_if.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;

namespace {

template <class Check>
void forRandomMaps(int count, int longestSide, Check check) {
    test::RandomMaps random(count + longestSide);
    for (int i = 0; i < count && !QTest::currentTestFailed(); ++i) {
        const Size size = random.size(longestSide);
        check(random.map(size, random.rules()));
    }
}

Answer referenceAnswer(const Map& map) {
    const std::vector<Score> front = reference::front(map);
    if (front.empty())
        return {};
    const auto chosen = reference::choose(map, front);
    return {chosen ? Status::Solved : Status::OverBudget, chosen.value_or(front.front())};
}

void compareThreat(const Map& map) {
    const ThreatField threat(map);
    const KindSet paid = KindSet::fromBits(0b10010110);
    std::int64_t highest = 0;
    for (const Position at : map.cells.positions()) {
        QCOMPARE(threat.at(at), reference::threat(map, at));
        QCOMPARE(threat.at(at, paid), reference::threat(map, at, paid.bits));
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
    void threatMatchesTheReference() {
        forRandomMaps(500, 10, compareThreat);
        test::RandomMaps random(7);
        for (const int columns : {63, 64, 65, 127, 128, 129, 600}) {
            Rules rules = random.rules();
            rules.towers[7] = TowerKind{"Far", maxTowerRange, 9, true};
            compareThreat(random.map({4, columns}, rules));
        }
    }

    void reachFieldsMatchTheReference() {
        forRandomMaps(1500, 7, [](const Map& map) {
            const auto fronts = reference::frontsOfCells(map);
            const BitGrid reachable = reachableCells(map);
            const auto damage = leastDamageField(map);
            const auto arrival = earliestArrivalField(map);
            for (const Position at : map.cells.positions()) {
                const bool reached = !fronts[at].empty();
                QCOMPARE(reachable.contains(at), reached);
                QCOMPARE(damage[at], reached ? fronts[at].front().damage : outOfReach);
                QCOMPARE(arrival[at], reached ? fronts[at].back().seconds : outOfReach);
            }
        });
    }

    void detoursMatchTheReference() {
        forRandomMaps(1200, 5, [](const Map& map) {
            const auto optimum = reference::choose(map, reference::front(map));
            const Grid<Score> detours = *detourField(map);
            for (const Position at : map.cells.positions()) {
                const auto through = reference::choose(map, reference::front(map, at));
                QCOMPARE(detours[at], through ? *through - *optimum : noRouteThrough);
            }
        });
    }

    void aCappedDetourFieldOutOfMemoryIsWithheld() {
        Map map = Map::fromRows({"$.C.!", ".....", "..9.."});
        map.rules.damage = DamageRule::EverySecond;
        map.rules.objective = Objective::Fastest;
        map.rules.maxDamage = 5;
        QVERIFY(detourField(map).has_value());
        QVERIFY(!detourField(map, {{}, 100}).has_value());
    }

    void whatIfMatchesTheReference() {
        forRandomMaps(600, 6, [](const Map& map) {
            const WhatIf result = whatIf(map);
            QVERIFY(result.baseline == referenceAnswer(map));
            for (const Position at : map.cells.positions()) {
                Map without = map;
                if (map.cells[at] != Cell::Wall)
                    without.cells[at] = Cell::Floor;
                const auto listed = std::ranges::find(result.removals, at, &Removal::at);
                const Answer answer = listed == result.removals.end() ? result.baseline : listed->answer;
                QVERIFY(answer == (without == map ? result.baseline : referenceAnswer(without)));
            }
        });
    }

    void whatIfRanksTheBestRemovalFirst() {
        const WhatIf result = whatIf(Map::fromRows({"$2.C..!", "####E##"}));
        QCOMPARE(result.piecesTried, 3);
        QCOMPARE(result.removals.size(), 3U);
        QCOMPARE(result.removals[0].at, (Position{1, 4}));
        QCOMPARE(result.removals[1].at, (Position{0, 3}));
        QCOMPARE(result.removals[2].answer.score, (Score{8, 6}));
    }

    void theCellsToClearAreFewestAndEnough() {
        forRandomMaps(1000, 7, [](Map map) {
            std::ranges::replace_if(map.cells.values(), isMonster, Cell::Wall);
            const std::vector<Position> cells = fewestCellsToClear(map);
            QCOMPARE(std::ssize(cells), reference::fewestCellsToClear(map));
            for (const Position at : cells)
                map.cells[at] = Cell::Floor;
            QVERIFY(!reference::front(map).empty());
        });
    }

    void theTimelineAddsUpToTheScore() {
        forRandomMaps(1000, 8, [](const Map& map) {
            const Route route = solve(map).route;
            if (route.path.empty())
                return;
            const Timeline timeline(std::make_shared<Map>(map), route.path);
            QCOMPARE(timeline.score(), route.score);
            Score sum;
            for (std::int64_t i = 0; i < timeline.eventCount(); ++i) {
                const Event event = timeline.event(i);
                sum = sum + (event.type == Event::Type::Hit ? Score{event.amount, 0} : Score{0, 1});
                if (i + 1 == timeline.eventsBy(event.second)) {
                    QCOMPARE(timeline.stateAt(event.second).score, sum);
                    QCOMPARE(timeline.stateAt(event.second).at, event.at);
                }
            }
            QCOMPARE(sum, route.score);
        });
    }

    void theTimelineNamesTheTowerThatHits() {
        const auto map = std::make_shared<Map>(Map::fromRows({"$2!", "#E#"}));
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
