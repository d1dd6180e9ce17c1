#include "solver/search/fast/unit_steps.h"
#include "solver/search/general_search.h"
#include "solver/search/routes.h"
#include "solver/search/solve.h"
#include "tests/support/effort.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;

namespace {

std::vector<Score> scoresOf(const Front& front) {
    std::vector<Score> scores;
    scores.reserve(front.routes.size());
    for (const Route& route : front.routes)
        scores.push_back(route.score);
    return scores;
}

void compareWithReference(const Level& map) {
    const std::vector<Score> expected = reference::front(map);
    const Solution solution = solve(map);
    const Front front = findFront(map);
    QVERIFY(front.complete);
    QVERIFY2(scoresOf(front) == expected, qPrintable(rowsOf(map)));
    for (const Route& route : front.routes)
        QCOMPARE(reference::replay(map, route.path), route.score);

    if (expected.empty()) {
        QCOMPARE(solution.status, Status::Unreachable);
        QVERIFY(!leastDamage(map));
        return;
    }
    const auto chosen = reference::choose(map, expected);
    QCOMPARE(solution.status, chosen ? Status::Solved : Status::OverBudget);
    QCOMPARE(solution.route.score, chosen.value_or(expected.front()));
    QCOMPARE(reference::replay(map, solution.route.path), solution.route.score);
    QCOMPARE(leastDamage(map), expected.front().damage);
    QVERIFY(solve(map) == solution);
}

/// The general search is the plain twin of each fast path, and is itself held to the reference.
void compareWithGeneralSearch(const Level& map) {
    const Solution expected = solve(Terrain(map).withOnly(Shortcut::Dominance));
    const Solution solution = solve(map);
    QVERIFY2(solution.status == expected.status, qPrintable(rowsOf(map)));
    QCOMPARE(solution.route.score, expected.route.score);
    if (expected.status == Status::Solved)
        QCOMPARE(reference::replay(map, solution.route.path), expected.route.score);
}

/// Floor, and each of `symbols` at a density of its own. Often wider than a word.
Level strewn(test::RandomMaps& random, const Legend& legend, std::string_view symbols, int mostPercent) {
    Level map =
        Level::blank({random.between(1, 24), random.between(1, random.chance(50) ? 12 : 140)}, legend);
    for (const Symbol symbol : symbols) {
        const int percent = random.between(0, mostPercent);
        std::ranges::replace_if(map.cells.values(), [&](Symbol) { return random.chance(percent); }, symbol);
        mostPercent = mostPercent * 2 / 3;
    }
    map.start = random.position(map.size());
    map.goal = random.position(map.size());
    map.rules.startCosts = random.chance(30);
    if (random.chance(20))
        map.rules.timeLimit = {random.between(0, 60)};
    return map;
}

/// Its front is (0,36) (3,27) (5,24) (8,22) (16,18).
Level mapWithLongFront() {
    Level map = Level::fromRows({".22.9.!.", "E#.A....", "...92C..", ".9.99E9.", "..2.9..2", "...C5.52"});
    map.start = {3, 2};
    map.rules.damage = DamageRule::EverySecond;
    return map;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void smallMapsMatchTheReference() {
        test::RandomMaps random(1);
        for (int i = 0; i < 6000 / test::thinning && !QTest::currentTestFailed(); ++i) {
            const Size size = random.size(8);
            compareWithReference(random.map(size, i % 3 == 0 ? Ruleset{} : random.rules()));
        }
    }

    void widthsAroundWholeWordsMatchTheReference() {
        test::RandomMaps random(2);
        for (const int columns : {62, 63, 64, 65, 66, 126, 127, 128, 129, 130}) {
            for (int i = 0; i < 40 / test::thinning && !QTest::currentTestFailed(); ++i) {
                const Size size{random.between(1, 6), columns};
                Level map = random.map(size, i % 2 == 0 ? Ruleset{} : random.rules());
                if (i % 4 < 2) {
                    map.start->column = 0;
                    map.goal->column = columns - 1;
                }
                compareWithReference(map);
            }
        }
    }

    void wideWavesMatchTheReference() {
        test::RandomMaps random(3);
        for (int i = 0; i < 6 / test::thinning; ++i) {
            Level map = random.map({90, 90});
            test::removeAll(map, &Piece::tower);
            compareWithReference(map);
        }
    }

    void walksWithTollsMatchTheGeneralSearch() {
        const Legend legend({{'.', {}}, {'#', {.wall = true}}, {'%', {.drain = true}}});
        test::RandomMaps random(4);
        for (int i = 0; i < 3000 / test::thinning && !QTest::currentTestFailed(); ++i) {
            Level map = strewn(random, legend, "%#", 45);
            map.rules.gauge = random.between(0, 5);
            compareWithGeneralSearch(map);
        }
    }

    /// `solve` walks by words only on large maps.
    void walksByWordsMatchBreadthFirstSearch() {
        test::RandomMaps random(8);
        for (int i = 0; i < 2000 / test::thinning; ++i) {
            Level map = strewn(random, Legend({{'.', {}}, {'#', {.wall = true}}}), "#", 45);
            map.rules = {};
            map.cells[*map.start] = map.cells[*map.goal] = '.';
            const Solution expected = solve(map);
            const auto path = shortestWalk(Terrain(map).walkable(), *map.start, *map.goal, {}, {});
            QCOMPARE(path.has_value(), expected.status == Status::Solved);
            if (path)
                QCOMPARE(reference::replay(map, *path), expected.route.score);
        }
    }

    void racesWithFireMatchTheGeneralSearch() {
        const Legend legend({{'.', {}},
                             {'#', {.wall = true}},
                             {'=', {.fireproof = true}},
                             {'*', {.fire = true}},
                             {'@', {.wall = true, .fire = true}},
                             {'S', {.start = true}},
                             {'T', {.goal = true}}});
        test::RandomMaps random(5);
        for (int i = 0; i < 3000 / test::thinning && !QTest::currentTestFailed(); ++i) {
            Level map = strewn(random, legend, "#=", 35);
            for (const Symbol symbol : std::string_view("**@ST").substr(0, random.between(1, 5)))
                map.cells[random.position(map.size())] = symbol;
            map.borderIsGoal = random.chance(20);
            compareWithGeneralSearch(map);
        }
    }

    void keyMazesMatchTheGeneralSearch() {
        const Legend legend({{'.', {}},
                             {'#', {.wall = true}},
                             {'a', {.key = true}},
                             {'b', {.key = true}},
                             {'c', {.key = true, .door = 'b'}},
                             {'A', {.door = 'a'}},
                             {'B', {.door = 'b'}},
                             {'C', {.door = 'c'}},
                             {'S', {.start = true}},
                             {'T', {.goal = true}}});
        test::RandomMaps random(7);
        for (int i = 0; i < 3000 / test::thinning && !QTest::currentTestFailed(); ++i) {
            Level map = strewn(random, legend, "A#BC", 35);
            for (const Symbol symbol : std::string_view("abcaTSST").substr(0, random.between(1, 8)))
                map.cells[random.position(map.size())] = symbol;
            compareWithGeneralSearch(map);
        }
    }

    void aRouterAnswersAsSolveDoes() {
        test::RandomMaps random(6);
        for (int i = 0; i < 600 / test::thinning; ++i) {
            const Size size = random.size(9);
            Level map = i % 2 == 0 ? random.map(size, random.rules()) : random.level(size);
            const Router router(map);
            for (int query = 0; query < 4; ++query) {
                map.start = random.position(size);
                map.goal = random.position(size);
                QVERIFY(router.solve(*map.start, *map.goal) == solve(map));
            }
        }
    }

    void aFrontTellsItsEndsFirst() {
        const Level map = mapWithLongFront();
        std::vector<std::int64_t> damages;
        std::ignore =
            findFront(Terrain(map), {}, [&](const Route& route) { damages.push_back(route.score.damage); });
        QCOMPARE(damages, (std::vector<std::int64_t>{16, 0, 0, 3, 5, 8, 16}));
    }

    void theLargestMapIsSolved() {
        Level map = Level::blank({maxMapSide, maxMapSide});
        map.start = {0, 0};
        map.goal = map.size().lastCell();
        map.cells[*map.goal] = '9';
        map.cells[*map.goal - Position{1, 1}] = 'A';
        QCOMPARE(solve(map).route.score, (Score{1, 2 * 4095 + 9}));
    }

    void damageAddsUpPast32Bits() {
        Level map = Level::blank({129, 400});
        map.rules.damage = DamageRule::EverySecond;
        map.legend = map.legend.with('A', {.wall = true, .tower = Tower{maxTowerRange, maxTowerDamage}});
        std::ranges::fill(map.cells.values(), 'A');
        std::ranges::fill(map.cells.row(64), '9');
        map.start = {64, 0};
        map.goal = {64, 399};
        const Route route = solve(map).route;
        QVERIFY(route.score.damage > std::int64_t{1} << 32);
        // The twin tries every tower on every cell, which under sanitizers takes minutes.
        if (test::thinning == 1)
            QCOMPARE(reference::replay(map, route.path), route.score);
        map.rules.objective = Objective::Fastest;
        QCOMPARE(solve(map).route.score, route.score);
    }

    void aMissingEndIsNotUnreachable() {
        QCOMPARE(solve(Level::fromRows({"$."})).status, Status::MissingEnds);
        QCOMPARE(solve(Level::fromRows({".!"})).status, Status::MissingEnds);
    }

    void unknownSymbolsAreRejected() {
        for (int value = -128; value < 128; ++value) {
            Level map = Level::fromRows({"$.........!"});
            map.cells[{0, 3}] = static_cast<Symbol>(value);
            if (map.legend.has(static_cast<Symbol>(value)))
                continue;
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = solve(map));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = leastDamage(map));
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = findFront(map));
        }
    }

    void cancellingIsNotAnAnswer() {
        std::stop_source source;
        source.request_stop();
        const SearchOptions options{source.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = solve(Level::fromRows({"$#!"}), options));
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = findFront(mapWithLongFront(), options));
    }

    void aFrontCutShortIsAnExactPrefix() {
        for (const DamageRule rule : {DamageRule::OncePerKind, DamageRule::EverySecond}) {
            Level map = mapWithLongFront();
            map.rules.damage = rule;
            const std::vector<Score> whole = reference::front(map);
            bool sawPart = false;
            for (std::size_t bound = 0; bound < 8000; bound += 40) {
                const Front front = findFront(map, {{}, bound});
                QVERIFY(std::ranges::equal(scoresOf(front), std::span(whole).first(front.routes.size())));
                QCOMPARE(front.complete, front.routes.size() == whole.size());
                sawPart = sawPart || (!front.complete && !front.routes.empty());
            }
            QVERIFY(sawPart);
        }
    }

    void aCappedSearchOutOfMemorySaysSo() {
        Level map = mapWithLongFront();
        map.rules.objective = Objective::Fastest;
        map.rules.maxDamage = 7;
        QCOMPARE(solve(map).route.score, (Score{5, 24}));
        QCOMPARE(solve(map, {{}, 64}).status, Status::Incomplete);
    }
};

QTEST_APPLESS_MAIN(SearchTest)
#include "search_test.moc"
