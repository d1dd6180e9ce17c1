// Each row of the table of shortcuts, against the general search over exact states.

#include "solver/analysis/detour.h"
#include "solver/analysis/lecture/textbook.h"
#include "solver/analysis/reach.h"
#include "solver/analysis/what_if.h"
#include "solver/rules/mechanics/tower_range.h"
#include "solver/rules/move_sets.h"
#include "solver/rules/timeline.h"
#include "solver/rules/traits.h"
#include "solver/search/routes.h"
#include "tests/support/effort.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;

namespace {

/// Takes from a level what would give it a feature outside the set.
Level restrictedTo(FeatureSet allowed, Level level) {
    using enum Feature;
    Rules& rules = level.rules;
    if (allowed.contains(DamageOncePerKind) != allowed.contains(DamageEverySecond))
        rules.damage =
            allowed.contains(DamageOncePerKind) ? DamageRule::OncePerKind : DamageRule::EverySecond;
    if (rules.damage == DamageRule::OncePerTower && !allowed.contains(DamageOncePerTower))
        rules.damage =
            allowed.contains(DamageOncePerKind) ? DamageRule::OncePerKind : DamageRule::EverySecond;
    if (!allowed.contains(TimedTowers))
        level.guards.clear();
    Legend::Pieces pieces = level.legend.pieces();
    for (auto& [symbol, piece] : pieces) {
        for (const Trait& trait : traits()) {
            if (!allowed.includes({trait.feature}))
                trait.set(piece, trait.usual());
        }
        if (!allowed.includes(featuresOf(piece))) {
            piece.cost = 1;
            piece.fight = 0;
        }
        if (piece.tower && !allowed.contains(DamageOncePerKind) && !allowed.contains(DamageEverySecond))
            piece.tower->damage = 0;
        if (piece.tower && !piece.tower->looks)
            piece.tower->range = std::min(piece.tower->range, 3);
        piece.start = piece.start && allowed.contains(SeveralStarts);
        piece.goal = piece.goal && allowed.contains(SeveralGoals);
    }
    level.legend = Legend(withoutBrokenLinks(pieces));
    if (!allowed.contains(Floors)) {
        const Size size = level.size();
        level.cells = Grid<Symbol>({size.rows, size.columns},
                                   std::vector(level.cells.values().begin(), level.cells.values().end()));
    }
    if (!allowed.includes(featuresOfMoving(level))) {
        rules.moves = Rules().moves;
        rules.turns.reset();
        rules.startsOnWalls = false;
    }
    level.borderIsGoal = level.borderIsGoal && allowed.contains(BorderGoal);
    if (!allowed.includes(Terrain(level).features()))
        rules.timeLimit.reset();
    return level;
}

/// Everything that can be asked of a level, without the choice among equally good routes.
struct Answers {
    explicit Answers(const Terrain& terrain)
        : solution(solve(terrain)), scoreAlone(solveForScore(terrain).route.score),
          leastDamage(solveForDamage(terrain).route.score.damage), damage(*leastDamageField(terrain)),
          arrival(*earliestArrivalField(terrain)), detour(*detourField(terrain)) {
        for (const Route& route : findFront(terrain).routes)
            front.push_back(route.score);
        reachableCells(terrain)->forEach([this](Position at) { reachable.push_back(at); });
        for (const auto& [at, answer, guard] : whatIf(terrain).removals)
            removals.emplace_back(at, answer);
        const SearchLog log = watchSearch(std::make_shared<Terrain>(terrain), Method::AStar);
        if (log.end == SearchLog::End::AtGoal)
            taught = log.entryOf(log.steps()).label;
    }

    Solution solution;
    Score scoreAlone;
    std::int64_t leastDamage;
    Field damage;
    Field arrival;
    Grid<Score> detour;
    std::vector<Score> front;
    Path reachable;
    std::vector<std::pair<Position, Answer>> removals;
    std::optional<Score> taught;
};

void compare(const Level& level, const Answers& quick, const Answers& plain) {
    QCOMPARE(quick.solution.status, plain.solution.status);
    QCOMPARE(quick.solution.route.score, plain.solution.route.score);
    if (const Route& route = quick.solution.route; !route.path.empty()) {
        QVERIFY(reference::canScore(level, route));
        QCOMPARE(Timeline(std::make_shared<Game>(level), route).score(), route.score);
    }
    QCOMPARE(quick.scoreAlone, plain.solution.route.score);
    QCOMPARE(quick.leastDamage, plain.leastDamage);
    QVERIFY(quick.front == plain.front);
    QVERIFY(quick.reachable == plain.reachable);
    QVERIFY(quick.damage == plain.damage);
    QVERIFY(quick.arrival == plain.arrival);
    QVERIFY(quick.detour == plain.detour);
    QVERIFY(quick.removals == plain.removals);
    QVERIFY(quick.taught == plain.taught);
}

/// Floor, with scattered walls and blocks of them.
Level walledMap(test::RandomMaps& random, int longestSide, const Legend& legend = {}) {
    Level level = Level::blank(random.size(longestSide), legend);
    const int scattered = random.between(0, 25);
    for (Symbol& cell : level.cells.values())
        cell = random.chance(scattered) ? '#' : '.';
    for (int blocks = random.between(0, longestSide / 4); blocks > 0; --blocks) {
        const Position corner = random.position(level.size());
        for (const Position offset : Positions(random.size(longestSide / 4))) {
            if (level.cells.contains(corner + offset))
                level.cells[corner + offset] = '#';
        }
    }
    level.start = random.position(level.size());
    level.goal = random.position(level.size());
    level.cells[*level.start] = level.cells[*level.goal] = '.';
    return level;
}

void compareSolutions(const Level& level, Shortcut shortcut) {
    const Terrain terrain(level);
    const Solution quick = solve(terrain.withOnly(shortcut));
    const Solution plain = solve(terrain.withOnly(Shortcut::None));
    QVERIFY2(Answer::of(quick) == Answer::of(plain), qPrintable(rowsOf(level)));
    if (!quick.route.path.empty())
        QCOMPARE(Timeline(std::make_shared<Game>(level), quick.route).score(), plain.route.score);
}

std::vector<std::pair<Position, Answer>> removalsBy(Shortcut shortcut, const Level& level) {
    std::vector<std::pair<Position, Answer>> removals;
    for (const auto& [at, answer, guard] : whatIf(Terrain(level).withOnly(shortcut)).removals)
        removals.emplace_back(at, answer);
    return removals;
}

void compareRemovals(const Level& level, int round) {
    QVERIFY2(removalsBy(Shortcut::RemovalSearch, level) == removalsBy(Shortcut::None, level),
             qPrintable(QString("round %1: %2").arg(round).arg(rowsOf(level))));
}

/// Walls with gaps part the map into rooms, and doors, monsters and walls to break stand in the gaps and
/// elsewhere.
Level dungeon(test::RandomMaps& random) {
    const Legend legend = Legend()
                              .with('a', {.key = true})
                              .with('b', {.key = true})
                              .with('K', {.door = 'a'})
                              .with('L', {.door = 'b'})
                              .with('%', {.drain = true})
                              .with('+', {.refill = true})
                              .with('*', {.fire = true})
                              .with(',', {.fireproof = true})
                              .with('p', {.portal = Portal::Forced})
                              .with('q', {.portal = Portal::Optional});
    Level level = Level::blank({random.between(3, 9), 11}, legend);
    std::string pieces = "1259";
    for (const char* group : {"KL", "KL", "%", "+", "AC", "DE", "q", ","})
        pieces += random.chance(45) ? group : "";
    for (const Position at : level.cells.positions()) {
        const bool isBetweenRooms = at.column % 4 == 3;
        if (random.chance(isBetweenRooms ? 90 : 25))
            level.cells[at] = random.chance(isBetweenRooms ? 60 : 30)
                                  ? '#'
                                  : pieces[random.between(0, static_cast<int>(pieces.size()) - 1)];
    }
    for (const char symbol :
         std::string("ab") + (random.chance(25) ? "*" : "") + (random.chance(20) ? "pp" : ""))
        level.cells[random.position(level.size())] = symbol;
    level.start = {0, 0};
    level.goal = level.size().lastCell();
    level.cells[*level.start] = level.cells[*level.goal] = '.';
    level.rules = random.rules().rules;
    level.rules.gauge = random.between(0, 3);
    if (random.chance(15))
        level.rules.timeLimit = TimeLimit{random.between(15, 50)};
    return level;
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT

private slots:
    void eachAgreesWithTheGeneralSearch_data() {
        QTest::addColumn<int>("row");
        for (int row = 1; row < std::ssize(shortcuts); ++row)
            QTest::newRow(std::string(shortcuts[row].name).c_str()) << row;
    }

    void eachAgreesWithTheGeneralSearch() {
        QFETCH(int, row);
        const auto [shortcut, name, supported] = shortcuts[row];
        QCOMPARE(static_cast<int>(shortcut), row);
        QVERIFY(!supported.contains(Feature::Unknown));
        test::RandomMaps random(row);
        const int rounds = 2500 / test::thinning;
        int taken = 0;
        for (int i = 0; i < rounds; ++i) {
            const Size size = random.size(6);
            const Level level = restrictedTo(supported, random.level(size));
            const Terrain terrain(level);
            if (!terrain.takes(shortcut))
                continue;
            ++taken;
            compare(level, Answers(terrain.withOnly(shortcut)), Answers(terrain.withOnly(Shortcut::None)));
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("round %1: %2").arg(i).arg(rowsOf(level))));
        }
        QVERIFY(taken > rounds / 2);
    }

    void theCornerGraphHoldsOnLargerMaps() {
        test::RandomMaps random(1);
        for (int i = 0; i < 1500 / test::thinning && !QTest::currentTestFailed(); ++i) {
            Level level = walledMap(random, i % 10 == 0 ? 140 : 24);
            if (i % 3 > 0)
                level.rules.moves = {
                    {.cost = 5},
                    {.by = Move::By::Diagonal, .cost = random.between(5, 10), .cutsCorners = false}};
            QVERIFY(Terrain(level).withOnly(Shortcut::CornerGraph).cornerGraph() != nullptr);
            compareSolutions(level, Shortcut::CornerGraph);
        }
    }

    void theFewestTurnsHoldOnLargerMaps() {
        test::RandomMaps random(2);
        for (int i = 0; i < 1500 / test::thinning && !QTest::currentTestFailed(); ++i) {
            Level level = walledMap(random, 20);
            level.rules.moves = {{.cost = 0}};
            level.rules.turns = {random.between(0, 2), true, random.chance(50)};
            compareSolutions(level, Shortcut::FewestTurns);
        }
    }

    /// The doors line the only way to the goal, so that the key maze runs out of patience and takes the
    /// tours.
    void theToursOfKeysHoldAmongManyKeys() {
        constexpr int keys = 9;
        test::RandomMaps random(3);
        for (int i = 0; i < 18 / test::thinning && !QTest::currentTestFailed(); ++i) {
            Level level = Level::blank({13, 12});
            for (int key = 0; key < keys; ++key) {
                const auto symbol = static_cast<Symbol>('a' + key);
                level.legend = level.legend.with(symbol, {.key = true})
                                   .with(static_cast<Symbol>('F' + key), {.door = symbol});
                level.cells[random.position({11, 12})] = i % 3 == 0 ? '#' : symbol;
            }
            std::ranges::fill(level.cells.row(11).subspan(1), '#');
            for (int key = 0; key < keys; ++key) {
                level.cells[{key + 1, random.between(1, 11)}] = static_cast<Symbol>('a' + key);
                level.cells[{12, key + 1}] = static_cast<Symbol>('F' + key);
            }
            level.start = {0, 0};
            level.goal = level.size().lastCell();
            compareSolutions(level, i % 2 == 0 ? Shortcut::KeyMaze : Shortcut::KeyTours);
        }
    }

    void theRemovalSearchAgreesWithASolveForEachPiece() {
        test::RandomMaps random(4);
        for (int i = 0; i < 4000 / test::thinning && !QTest::currentTestFailed(); ++i) {
            const Level level = dungeon(random);
            compareRemovals(level, i);
        }
    }

    void theRemovalSearchSkipsOnlySetsOfKindsThatCannotHelp() {
        test::RandomMaps random(6);
        for (int i = 0; i < 1000 / test::thinning && !QTest::currentTestFailed(); ++i) {
            Level level = dungeon(random);
            for (const Symbol symbol : std::string("ACDEKL"))
                level.cells[random.position({level.size().rows, 9}) + Position{0, 1}] = symbol;
            level.rules.damage = DamageRule::OncePerKind;
            level.rules.objective = Objective::Safest;
            if (i % 5 == 0)
                level.legend = level.legend.with('.', {.cost = 2, .drain = i % 2 == 0});
            compareRemovals(level, i);
        }
    }

    void shadowsHideWhatNoLineOfSightReaches() {
        test::RandomMaps random(5);
        for (int i = 0; i < 600 / test::thinning; ++i) {
            Level level = walledMap(random, i % 5 == 0 ? 130 : 20);
            std::ranges::replace_if(
                level.cells.values(), [&](Symbol) { return i % 10 == 0 && random.chance(90); }, '.');
            const Tower tower{random.between(0, maxTowerRange), 1, true};
            Path seen;
            for (const Position at : level.cells.positions()) {
                if (distance(at, *level.start) <= tower.range && hasSight(level, *level.start, at))
                    seen.push_back(at);
            }
            QCOMPARE(cellsCovered(level, *level.start, tower), seen);
        }
    }

    void aTraitThatNamesNoFeatureRulesThemAllOut() {
        for (const ShortcutSupport& row : shortcuts)
            QVERIFY(!supports(row.shortcut, {Trait().feature}));
    }
};

QTEST_APPLESS_MAIN(ShortcutsTest)
#include "shortcuts_test.moc"
