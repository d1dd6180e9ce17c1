#include "solver/analysis/detour.h"
#include "solver/analysis/reach.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/tower_range.h"
#include "solver/rules/timeline.h"
#include "solver/search/solve.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;

namespace {

const Legend legend = Legend()
                          .with('a', {.key = true})
                          .with('|', {.door = 'a'})
                          .with('%', {.drain = true})
                          .with('+', {.refill = true})
                          .with('*', {.fire = true})
                          .with('~', {.fireproof = true})
                          .with('@', {.portal = Portal::Forced})
                          .with('o', {.portal = Portal::Optional})
                          .with('_', {.cost = 0})
                          .with('>', {.exits = "R"})
                          .with('<', {.exits = "L"})
                          .with('T', {.wall = true, .tower = Tower{9, 1, true}});

std::int64_t secondsOn(const std::vector<std::string_view>& rows, const Rules& rules = {}) {
    Level level = Level::fromRows(rows, legend);
    level.rules = rules;
    const Solution solution = solve(level);
    return solution.status == Status::Solved ? solution.route.score.seconds : -1;
}

void compareWithReference(const Level& level) {
    const std::vector<Score> expected = reference::front(level);
    const Front front = findFront(level);
    QVERIFY(front.complete);
    QVERIFY2(std::ranges::equal(front.routes, expected, {}, &Route::score), qPrintable(rowsOf(level)));
    for (const Route& route : front.routes)
        QVERIFY(reference::canScore(level, route));

    const Solution solution = solve(level);
    if (expected.empty()) {
        QVERIFY(solution == Solution{});
        return;
    }
    const auto chosen = reference::choose(level, expected);
    QCOMPARE(solution.status, chosen ? Status::Solved : Status::OverBudget);
    QCOMPARE(solution.route.score, chosen.value_or(expected.front()));
    QVERIFY(reference::canScore(level, solution.route));
    QCOMPARE(Timeline(std::make_shared<Game>(level), solution.route).score(), solution.route.score);
}

/// A room with every key in it, and then every door in a row.
Level roomOfKeys(int keys, test::RandomMaps& random) {
    Legend::Pieces pieces{{'.', {}}, {'#', {.wall = true}}};
    for (int i = 0; i < keys; ++i) {
        pieces[static_cast<Symbol>('a' + i)] = {.key = true};
        pieces[static_cast<Symbol>('A' + i)] = {.door = static_cast<Symbol>('a' + i)};
    }
    Level level = Level::blank({5, keys + 1}, Legend(pieces));
    for (int i = 0; i < keys; ++i) {
        level.cells[{random.between(0, 2), i + 1}] = static_cast<Symbol>('a' + i);
        level.cells[{3, i + 1}] = '#';
        level.cells[{4, i + 1}] = static_cast<Symbol>('A' + i);
    }
    level.start = {0, keys / 2};
    level.goal = level.size().lastCell();
    return level;
}

} // namespace

class MechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void levelsThatMixEveryTraitMatchTheReference() {
        test::RandomMaps random(1);
        const int rounds = std::max(qEnvironmentVariableIntValue("DUNZOU_ROUNDS"), 20'000);
        for (int i = 0; i < rounds && !QTest::currentTestFailed(); ++i) {
            const Size size = random.size(6);
            compareWithReference(random.level(size));
        }
    }

    void manyKeysMatchTheReference() {
        test::RandomMaps random(2);
        for (int i = 0; i < 4; ++i)
            compareWithReference(roomOfKeys(8, random));
    }

    void theWrittenRulesHold() {
        QCOMPARE(secondsOn({"a.$|!"}), 6);
        QCOMPARE(secondsOn({"$%%+%!"}, {.gauge = 1}), -1);
        QCOMPARE(secondsOn({"$%%+%!"}, {.gauge = 2}), 5);
        QCOMPARE(secondsOn({"$.!..*"}), 2);
        QCOMPARE(secondsOn({"$.!.*"}), -1);
        QCOMPARE(secondsOn({"$.!~*"}), 2);
        QCOMPARE(secondsOn({"$@#@!"}), 2);
        QCOMPARE(secondsOn({"$@!#@"}), -1);
        QCOMPARE(secondsOn({"$@!#@."}), 4);
        QCOMPARE(secondsOn({"$o#o!"}), 3);
        QCOMPARE(secondsOn({"$>!"}), 2);
        QCOMPARE(secondsOn({"$<!"}), -1);
        QCOMPARE(secondsOn({"$<!", "..."}), 4);
        QCOMPARE(secondsOn({"$__!"}, {.startCosts = true, .extraSeconds = 1}), 3);
        QCOMPARE(secondsOn({"$.!"}, {.timeLimit = TimeLimit{2, false}}), 2);
        QCOMPARE(secondsOn({"$.!"}, {.timeLimit = TimeLimit{2, true}}), -1);
        QCOMPARE(solve(Level::fromRows({"$@#@!"}, legend)).route.path,
                 (Path{{0, 0}, {0, 1}, {0, 3}, {0, 4}}));
    }

    void aRouteHoldsItsActions() {
        using enum Action::Type;
        QVERIFY(std::ranges::equal(solve(Level::fromRows({"$@#@o#o!"}, legend)).route.actions,
                                   std::array{Move, Thrown, Move, Jump, Move}, {}, &Action::type));
        QVERIFY(solve(Level::fromRows({"$.", "#!"})).route.actions ==
                (std::vector<Action>{{Move, 1}, {Move, 0}}));
    }

    void packedFieldsCompareAsTheirNumbersDo() {
        test::RandomMaps random(5);
        for (int i = 0; i < 20'000; ++i) {
            StateLayout layout;
            std::array<StateBits, 2> bits{};
            bool isAsGood = true;
            bool areEqual = true;
            for (int fields = random.between(1, 4); fields > 0; --fields) {
                const auto better = static_cast<Better>(random.between(0, 2));
                const bool isSet = random.chance(50);
                const int width = random.between(1, 30);
                const auto most = static_cast<std::uint32_t>((1 << width) - 1);
                const StateField field =
                    isSet ? layout.addSet(width, better) : layout.addCounter(most, better);
                const auto value = [&] {
                    return (random.chance(50) ? most : 0) ^ (random.between(0, 3) & most);
                };
                const std::uint32_t a = value();
                const std::uint32_t b = random.chance(50) ? a : value();
                field.set(bits[0], a);
                field.set(bits[1], b);
                QCOMPARE(field.get(bits[0]), a);
                const auto isAtLeast = [=](std::uint32_t x, std::uint32_t y) {
                    return isSet ? includes(x, y) : x >= y;
                };
                isAsGood = isAsGood && (better == Better::Less || isAtLeast(a, b)) &&
                           (better == Better::More || isAtLeast(b, a));
                areEqual = areEqual && a == b;
            }
            QCOMPARE(layout.isAsGood(bits[0], bits[1]), isAsGood);
            QCOMPARE(layout.exact().isAsGood(bits[0], bits[1]), areEqual);
        }
    }

    void sightPassesOneCornerButNotTwo() {
        QVERIFY(hasSight(Level::fromRows({"T#", ".."}, legend), {0, 0}, {1, 1}));
        QVERIFY(!hasSight(Level::fromRows({"T#", "#."}, legend), {0, 0}, {1, 1}));
        QVERIFY(!hasSight(Level::fromRows({"T#.", "..."}, legend), {0, 0}, {1, 2}));
        QVERIFY(hasSight(Level::fromRows({"T#"}, legend), {0, 0}, {0, 1}));
    }

    void aMapFullOfPortalsTakesLinearTime() {
        Level level{.cells = Grid<Symbol>({600, 600}, 'o'),
                    .start = Position{0, 0},
                    .goal = Position{599, 599},
                    .legend = legend};
        level.cells[{599, 599}] = '|';
        QCOMPARE(solve(level).status, Status::Unreachable);
    }

    void aSearchOutOfMemorySaysSo() {
        test::RandomMaps random(3);
        const Level level = roomOfKeys(12, random);
        const SearchOptions tight{{}, 10'000};
        QCOMPARE(solve(level).status, Status::Solved);
        const Solution cutShort = solve(level, tight);
        QVERIFY(cutShort.status == Status::Incomplete && cutShort.route.path.empty());
        QVERIFY(cutShort.lowerBound.seconds > 0 &&
                cutShort.lowerBound.seconds <= solve(level).route.score.seconds);
        QVERIFY(!findFront(level, tight).complete);
        QVERIFY(!earliestArrivalField(Terrain(level), tight) && !detourField(Terrain(level), tight));
    }

    void whatIsPastTheLimitsIsRejected() {
        for (const Piece& piece :
             {Piece{.cost = 1000}, Piece{.fight = -1}, Piece{.door = '#'}, Piece{.exits = "N"},
              Piece{.tower = Tower{maxTowerRange + 1, 1}}, Piece{.tower = Tower{1, -1}}})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = legend.with('x', piece));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = legend.with(' ', {}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = secondsOn({"$!"}, {.gauge = -1}));
    }

    void symbolSetsMatchTheirPlainTwin() {
        test::RandomMaps random(4);
        for (int i = 0; i < 200; ++i) {
            Grid<char> grid(
                {random.between(1, i % 3 == 0 ? 4 : 80), random.between(1, i % 3 == 0 ? 20 : 200)});
            for (char& symbol : grid.values())
                symbol = static_cast<char>(random.between(-8, 40));
            std::string members(random.between(0, 30), ' ');
            for (char& symbol : members)
                symbol = static_cast<char>(random.between(-8, 60));
            // Every other set lacks only a few of the grid's symbols, or none.
            for (int code = -8; i % 2 == 1 && code <= 40; ++code)
                members.append(random.between(0, 60) == 0 ? 0 : 1, static_cast<char>(code));
            const SymbolSet set(members);
            const BitGrid found = set.cellsIn(grid);
            std::int64_t count = 0;
            for (const Position at : grid.positions()) {
                QCOMPARE(found.contains(at), members.find(grid[at]) != members.npos);
                count += found.contains(at) ? 1 : 0;
            }
            QCOMPARE(found.count(), count);
            QCOMPARE(set.occursIn(grid.values()), count > 0);
            QCOMPARE(set.containsAll(grid.values()), count == std::ssize(grid.values()));
            const std::string_view all(grid.data(), grid.size().area());
            QCOMPARE(set.findOther(all), std::min(all.find_first_not_of(members), all.size()));
        }
    }
};

QTEST_APPLESS_MAIN(MechanicsTest)
#include "mechanics_test.moc"
