// Soft-locks, and which pieces a level needs.

#include "solver/analysis/checks/piece_uses.h"
#include "solver/analysis/checks/soft_locks.h"
#include "solver/rules/timeline.h"
#include "solver/text/check_text.h"
#include "tests/support/effort.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;

namespace {

Level dungeon(const std::vector<std::string_view>& rows, int gauge = 1) {
    Legend::Pieces pieces = Legend().pieces();
    pieces.insert({{'k', {.key = true}},
                   {'K', {.door = 'k', .spends = true}},
                   {'a', {.key = true}},
                   {'Y', {.door = 'a'}},
                   {'x', {.dropsKeys = true}},
                   {'>', {.exits = "R"}},
                   {'~', {.slide = true}},
                   {'s', {.isSwitch = true}},
                   {'G', {.gate = 's'}},
                   {'%', {.drain = true, .once = true}},
                   {'M', {.fight = 5, .once = true}},
                   {'o', {.portal = Portal::Forced}},
                   {'F', {.fire = true}},
                   {'^', {.tower = Tower{.damage = 1, .active = "01"}}},
                   {'X', {.tower = Tower{.deadly = true}}}});
    Level level = Level::fromRows(rows, Legend(pieces));
    level.rules.gauge = gauge;
    return level;
}

Use useOf(Position at, const Level& level) {
    const Inspection inspection = inspect(level);
    const auto found = std::ranges::find(inspection.pieces, at, &PieceUse::at);
    if (found == inspection.pieces.end())
        qFatal("the piece is not listed");
    return found->use;
}

int numberOf(const PieceUse& piece, const Level& level) {
    return piece.guard > 0 ? -piece.guard : level.size().numberOf(piece.at);
}

void compareSoftLocks(const Level& level, const Inspection& inspection, const reference::Checks& plain) {
    std::map<Position, std::int64_t> found;
    Path places;
    for (const SoftLock& lock : inspection.softLocks)
        found[lock.at] = lock.seconds;
    for (const auto& [at, seconds] : plain.softLocks)
        places.push_back(at);
    QVERIFY(found == plain.softLocks);
    QCOMPARE(inspection.softLocks.size(), found.size());
    QVERIFY(findSoftLockPlaces(level) == places);

    const SoftLocks locks = findSoftLocks(level);
    const Level playable = withoutPressure(level);
    const auto game = std::make_shared<const Game>(playable);
    QCOMPARE(locks.found.size(), places.size());
    for (const SoftLock& lock : locks.found) {
        const Route way = lock.route();
        QCOMPARE(way.path.back(), lock.at);
        QCOMPARE(Timeline(game, way).score().seconds, lock.seconds);
        QVERIFY(locks.graph->lengthUntilStuck(way) == way.path.size());
        QVERIFY(!describeLoss(*game, way).isEmpty());
    }
    if (!locks.found.empty())
        QVERIFY(
            reference::isWayIntoSoftLock(level, locks.found.back().route().path, locks.found.back().seconds));
}

void compareSkipping(const Level& level, const PieceUse& piece) {
    const auto [solution, ignoresPressure] = findRouteSkipping({piece.at, piece.guard}, level);
    const auto best = [&](const Level& on) {
        return reference::choose(on, reference::frontSkipping(on, numberOf(piece, level)));
    };
    QCOMPARE(solution.status == Status::Solved, piece.use != Use::Required);
    QCOMPARE(ignoresPressure, !best(level));
    if (const Level played = ignoresPressure ? withoutPressure(level) : level; piece.use != Use::Required) {
        QCOMPARE(solution.route.score, *best(played));
        QVERIFY(reference::canScore(played, solution.route));
    }
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void agreeWithThePlainTwin() {
        test::RandomMaps random(27);
        const int rounds = 6000 / test::thinning;
        int withSoftLocks = 0;
        int withRequired = 0;
        for (int round = 0; round < rounds; ++round) {
            const Size size = random.size(5);
            const Level level = random.level(size);
            const Inspection inspection = inspect(level);
            const reference::Checks plain = reference::checks(level);
            const auto compare = [&] {
                QVERIFY(inspection.complete);
                QCOMPARE(inspection.winnable, plain.winnable);
                std::map<int, std::string> uses;
                for (const PieceUse& piece : inspection.pieces)
                    uses[numberOf(piece, level)] = nameOf(piece.use).toStdString();
                QVERIFY(uses == plain.uses);
                compareSoftLocks(level, inspection, plain);
                if (const auto count = static_cast<int>(inspection.pieces.size()); count > 0)
                    compareSkipping(
                        level,
                        inspection.pieces[random.chance(30) ? count - 1 : random.between(0, count - 1)]);
            };
            compare();
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QString("round %1: %2").arg(round).arg(rowsOf(level))));
            withSoftLocks += inspection.softLocks.empty() ? 0 : 1;
            withRequired += std::ranges::count(inspection.pieces, Use::Required, &PieceUse::use) > 0 ? 1 : 0;
        }
        QVERIFY(withSoftLocks > rounds / 20 && withRequired > rounds / 20);
    }

    void theQuickestWayCountsThatMonstersStayDead() {
        test::RandomMaps random(28);
        int withSoftLocks = 0;
        for (int round = 0; round < 300 / test::thinning; ++round) {
            Level level = dungeon({"$....", ".....", "...#K", "...K!"});
            for (const Symbol symbol : std::string_view("MMMMMM###kK%")) {
                if (const Position at = random.position(level.size());
                    level.cells[at] == '.' && at != level.goal)
                    level.cells[at] = symbol;
            }
            const Inspection inspection = inspect(level);
            compareSoftLocks(level, inspection, reference::checks(level));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(rowsOf(level)));
            withSoftLocks += inspection.softLocks.empty() ? 0 : 1;
        }
        QVERIFY(withSoftLocks > 5);
    }

    void sayWhatWasLost_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("loss");
        QTest::newRow("key") << ".Kk$K!" << "the only key was spent on the door at (0,1)";
        QTest::newRow("last key") << ".Kk$KkK!" << "the last key in hand was spent on the door at (0,1)";
        QTest::newRow("gauge") << ".%$%!" << "the gauge ran out at (0,1)";
        QTest::newRow("arrow") << "!$>." << "there is no way back, since (0,2) has no exit that way";
        QTest::newRow("ice") << "!$~~>" << "the ice carried the hero from (0,1) to (0,4)";
        QTest::newRow("portal") << "!$o#o" << "the hero was thrown from (0,2) to (0,4)";
        QTest::newRow("switch")
            << "!$Gs"
            << "the switch at (0,3) flipped its gates, and there is no way back, since the gate at (0,2) is shut";
        QTest::newRow("lost keys behind a door")
            << "!$aYx"
            << "the keys were lost at (0,4), and there is no way back, since the door at (0,3) needs the key a";
    }

    void sayWhatWasLost() {
        QFETCH(QString, rows);
        QFETCH(QString, loss);
        const Level level = dungeon({rows.toStdString()});
        const Inspection inspection = inspect(level);
        QCOMPARE(inspection.softLocks.size(), loss.isEmpty() ? 0U : 1U);
        if (!loss.isEmpty())
            QCOMPARE(describeLoss(Game(level), inspection.softLocks.front().route()), loss);
    }

    void aSlideIntoDeathIsNoMove() {
        QVERIFY(inspect(dungeon({"!$~~X"})).softLocks.empty());
        QCOMPARE(useOf({0, 2}, dungeon({"!$~~X"})), Use::Unreachable);
    }

    void pressureIsLeftOut() {
        Level level = dungeon({"F$C9!"});
        level.rules.maxDamage = 0;
        level.rules.timeLimit = {1, false};
        QVERIFY(inspect(level).winnable);
        QCOMPARE(useOf({0, 0}, level), Use::Optional);
        QCOMPARE(useOf({0, 2}, level), Use::Required);
        QVERIFY(findRouteSkipping({{0, 0}}, level).ignoresPressure);
    }

    void aTowerIsMetInItsReachAfterSecondZero() {
        QCOMPARE(useOf({0, 0}, dungeon({"E$.!"})), Use::Optional);
        QCOMPARE(useOf({0, 0}, dungeon({"A$.!"})), Use::Required);
        QCOMPARE(useOf({0, 0}, dungeon({"E#$!"})), Use::Unreachable);
        Level timed = dungeon({"$^!"});
        QCOMPARE(useOf({0, 1}, timed), Use::Required);
        timed.rules.wait = true;
        QCOMPARE(useOf({0, 1}, timed), Use::Optional);
    }

    void nothingLiesBeyondTheGoal() { QCOMPARE(useOf({0, 2}, dungeon({"$!9"})), Use::Unreachable); }

    void manyMonstersThatStayDeadAddNoStates() {
        const std::string monsters(60, 'M');
        const Inspection inspection =
            inspect(dungeon({".Kk$" + monsters + "K!", "###M" + monsters + "##"}), {.memoryBound = 1 << 26});
        QVERIFY(inspection.complete);
        QCOMPARE(inspection.softLocks.size(), 1U);
    }

    void pastTheBoundTheyAreIncomplete() {
        const Level level = dungeon({"%%%%%%%%", "$%%%%..!", "%%%%%%%%"}, 4);
        const SearchOptions tight{.memoryBound = 1 << 14};
        QVERIFY(!inspect(level).softLocks.empty());
        QVERIFY(!inspect(level, tight).complete);
        QVERIFY(inspect(level, tight).winnable);
        QVERIFY(!findSoftLocks(level, tight).areAll);
        QVERIFY(!findSoftLockPlaces(level, tight));
    }

    void aLevelWithAFaultHasNoFindings() {
        Level level = dungeon({".Kk$K!#"});
        level.guards.push_back({'C', {{0, 6}}});
        QVERIFY(!inspect(level).winnable && findSoftLocks(level).found.empty());
    }

    void theyCanBeCancelled() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = inspect(dungeon({"$!"}), {source.get_token()}));
    }
};

QTEST_APPLESS_MAIN(ChecksTest)
#include "checks_test.moc"
