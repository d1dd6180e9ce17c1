// Each row of the table of shortcuts, against the general search over exact states.

#include "solver/analysis/detour.h"
#include "solver/analysis/lecture/textbook.h"
#include "solver/analysis/reach.h"
#include "solver/analysis/what_if.h"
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

    void aTraitThatNamesNoFeatureRulesThemAllOut() {
        for (const ShortcutSupport& row : shortcuts)
            QVERIFY(!supports(row.shortcut, {Trait().feature}));
    }
};

QTEST_APPLESS_MAIN(ShortcutsTest)
#include "shortcuts_test.moc"
