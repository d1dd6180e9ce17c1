// Tuning a level to targets, and generating one for them.

#include "solver/analysis/tuning/barrier.h"
#include "solver/analysis/tuning/tune.h"
#include "solver/judge/generate.h"
#include "solver/text/tuning_text.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/random_maps.h"
#include "tests/support/reference.h"

#include <QTest>

using namespace dunzou;
using namespace dunzou::test;

namespace {

Level cave(int seed) {
    Random random(seed);
    Level level = *generate({.style = Style::Caves, .size = Size{24, 30}}, random).front();
    std::ranges::replace_if(
        level.cells.values(), [&](Symbol symbol) { return !level.legend[symbol].wall; }, '.');
    std::ranges::replace_if(level.cells.values(), [](Symbol symbol) { return symbol != '.'; }, '#');
    return level;
}

Level withChanges(Level level, const std::vector<Change>& changes) {
    for (const Change& change : changes) {
        level.cells[change.at] = change.after;
        if (change.movedFrom)
            level.cells[*change.movedFrom] = level.legend.floor();
    }
    return level;
}

/// By the plain twin.
void verifyProposal(const Proposal& proposal, const Level& level, const TuneRequest& request) {
    QCOMPARE(withChanges(level, proposal.changes), proposal.level);
    QCOMPARE(reference::choose(proposal.level, reference::front(proposal.level)),
             std::optional(proposal.route.score));
    QVERIFY(request.targets.areMetBy(proposal.route.score));
    for (const Position at : level.cells.positions()) {
        if (level.cells[at] == proposal.level.cells[at])
            continue;
        QVERIFY(at != level.start && at != level.goal);
        QVERIFY(!request.area ||
                (at.row >= request.area->first.row && at.column <= request.area->second.column));
        for (const Symbol symbol : {level.cells[at], proposal.level.cells[at]}) {
            const Piece& piece = level.legend[symbol];
            QVERIFY(symbol == level.legend.floor() || ((piece.tower || piece.fight > 0) && !piece.key &&
                                                       !piece.door && !piece.start && !piece.goal));
        }
    }
    const auto before = reference::checks(level).softLocks;
    for (const auto& [at, seconds] : reference::checks(proposal.level).softLocks)
        QVERIFY(before.contains(at));
}

bool connects(const Level& level, const Path& closed) {
    Level walled = level;
    for (const Position at : closed)
        walled.cells[at] = '#';
    return !reference::front(walled).empty();
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void everyProposalHoldsByThePlainTwin() {
        RandomMaps random(5);
        const int rounds = 600 / thinning;
        int proposed = 0;
        for (int round = 0; round < rounds; ++round) {
            const Size size{random.between(3, 5), random.between(3, 5)};
            Level level = round % 3 == 0 ? random.map(size, random.rules()) : random.level(size);
            if (!level.legend.has('9') && !level.legend['.'].drain && level.legend.kinds().size() < 30)
                level.legend =
                    level.legend.with('9', {.fight = 3}).with('A', {.wall = true, .tower = Tower{1, 2}});
            const Score score = solve(level).route.score;
            const auto near = [&](std::int64_t value) {
                const std::int64_t least = std::max<std::int64_t>(value + random.between(-3, 5), 0);
                return random.chance(65) ? std::optional(Range{least, least + random.between(0, 3)})
                                         : std::nullopt;
            };
            TuneRequest request{.targets = {near(score.damage), near(score.seconds)}, .mostProposals = 2};
            if (random.chance(30))
                request.area = {{1, 0}, level.size().lastCell() - Position{0, 1}};
            const Tuning tuning = tune(level, request);
            QCOMPARE(tuning.proposals.empty(), tuning.failure != Tuning::Failure::None);
            for (const Proposal& proposal : tuning.proposals) {
                verifyProposal(proposal, level, request);
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("round %1: %2").arg(round).arg(rowsOf(level))));
            }
            proposed += !tuning.proposals.empty() && !tuning.proposals.front().changes.empty() ? 1 : 0;
        }
        QVERIFY(proposed > rounds / 12);
    }

    void aBarrierIsASmallestCut() {
        RandomMaps random(6);
        const int rounds = 300 / thinning;
        int found = 0;
        for (int round = 0; round < rounds; ++round) {
            Level level = Level::blank({3, 4});
            std::ranges::generate(level.cells.values(), [&] { return random.chance(20) ? '#' : '.'; });
            level.start = random.position(level.size());
            level.goal = random.position(level.size());
            const Path path = solve(level).route.path;
            if (path.size() < 3)
                continue;
            BitGrid open(level.size());
            BitGrid cuttable(level.size());
            Path candidates;
            for (const Position at : level.cells.positions()) {
                if (level.isWalkable(at))
                    open.insert(at);
                if (level.isWalkable(at) && at != level.start && at != level.goal)
                    cuttable.insert(candidates.emplace_back(at));
            }
            const Path barrier =
                narrowestBarrier({path, 1, 20}, waysOf(level.rules.moves, level.size()), open, cuttable);
            QVERIFY(!connects(level, barrier));
            for (unsigned set = 0; set < 1U << candidates.size(); ++set) {
                if (std::popcount(set) + 1 != std::ssize(barrier))
                    continue;
                Path fewer;
                forEachBit(set, [&](int index) { fewer.push_back(candidates[index]); });
                QVERIFY(connects(level, fewer));
            }
            ++found;
        }
        QVERIFY(found > rounds / 5);
    }

    void changesAreFewAndClearOfTheEnds() {
        for (int seed = 1; seed <= 12 / thinning; ++seed) {
            const Level level = cave(seed);
            const std::int64_t seconds = solve(level).route.score.seconds;
            const Tuning tuning = tune(level, {.targets = {Range{5, 7}, Range{seconds + 20, seconds + 30}}});
            QCOMPARE(tuning.proposals.size(), 3U);
            QVERIFY(tuning.proposals.front().changes.size() < 16);
            for (const Change& change : tuning.proposals.front().changes)
                QVERIFY(std::min(distance(change.at, *level.start), distance(change.at, *level.goal)) > 2);
        }
    }

    void aSeedRepeats() {
        const auto changesFor = [](std::uint64_t seed) {
            return tune(cave(1), {.targets = {.damage = Range{9, 9}}, .seed = seed}).proposals.at(0).changes;
        };
        QVERIFY(changesFor(7) == changesFor(7));
        QVERIFY(changesFor(7) != changesFor(8) || changesFor(7) != changesFor(9));
    }

    void aLevelOnTargetNeedsNoChange() {
        const Tuning tuning = tune(Level::fromRows({"$.2!"}), {.targets = {.seconds = Range{5, 5}}});
        QCOMPARE(tuning.proposals.size(), 1U);
        QVERIFY(tuning.proposals.front().changes.empty());
    }

    void aMonsterIsWeakenedWhereThatIsEnough() {
        const Level level = Level::fromRows({"$..9..!"});
        const Tuning tuning = tune(level, {.targets = {.seconds = Range{10, 10}}});
        QCOMPARE(tuning.proposals.at(0).changes.size(), 1U);
        QCOMPARE(describe(tuning.proposals[0].changes[0], level),
                 "change Monster, 9 HP at (0,3) to Monster, 4 HP");
    }

    void aLevelThatTowersBlockGetsARoute() {
        const Tuning tuning = tune(Level::fromRows({"$.A.!"}), {.targets = {.damage = Range{0, 0}}});
        QCOMPARE(rowsOf(tuning.proposals.at(0).level), ".....");
    }

    void aTowerThatWouldSoftLockIsNotPlaced() {
        const Legend legend({{'.', {}},
                             {'#', {.wall = true}},
                             {'v', {.exits = "D"}},
                             {'E', {.wall = true, .tower = Tower{1, 5}}}});
        // The only cell that may change is the way back from the arrow.
        const TuneRequest request{.targets = {.damage = Range{5, 5}}, .area = {{{1, 3}, {1, 3}}}};
        QCOMPARE(tune(Level::fromRows({"$......!", "v##.####", "....####"}, legend), request).failure,
                 Tuning::Failure::NotFound);
        QCOMPARE(
            tune(Level::fromRows({"$......!", ".##.####", "....####"}, legend), request).proposals.size(),
            1U);
    }

    void aFailureSaysHowNearItCame() {
        const Level level = Level::fromRows({"$.5.!"});
        const Targets targets{.seconds = Range{1, 2}};
        QCOMPARE(describeFailure(tune(level, {targets}), targets, level),
                 "No changes were found that give 1 to 2 s. The nearest was 0 damage · 4 s.");
        const Level bare = Level::fromRows({"$..!"}, Legend(Legend::Pieces{{'.', Piece()}}));
        QCOMPARE(tune(bare, {{.damage = Range{1, 9}}}).failure, Tuning::Failure::NoTowers);
        QCOMPARE(tune(bare, {{.seconds = Range{9, 9}}}).failure, Tuning::Failure::NoPieces);
        QCOMPARE(tune(Level::fromRows({"$#!"}), {targets}).failure, Tuning::Failure::Unsolved);
    }

    void itShowsProgressAndCanBeCancelled() {
        const std::stop_source source;
        const Progress stopMidway = [&](std::int64_t done, std::int64_t total) {
            if (done * 10 > total)
                source.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, std::ignore = tune(cave(1), {{.damage = Range{99, 99}}},
                                                               {source.get_token()}, stopMidway));
    }

    void generatedMapsMeetTheirTargets_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("style");
        for (const StyleInfo& style : allStyles()) {
            if (!style.needsProblem)
                QTest::newRow(style.id) << "dunzou" << static_cast<int>(style.style);
        }
        QTest::newRow("for a judge") << "hdu3442" << static_cast<int>(Style::Caves);
    }

    void generatedMapsMeetTheirTargets() {
        QFETCH(QString, id);
        QFETCH(int, style);
        const Format format = formatNamed(id);
        const Recipe recipe{.problem = format->problem(),
                            .style = static_cast<Style>(style),
                            .size = Size{20, 30},
                            .cases = 3,
                            .targets = {Range{7, 9}, Range{55, 65}}};
        Random random(1);
        const Cases cases = generate(recipe, random);
        QVERIFY(findMisfits(cases, format).empty());
        for (const LevelPointer& level : cases)
            QVERIFY(recipe.targets.areMetBy(solve(*level).route.score));
    }
};

QTEST_APPLESS_MAIN(TuningTest)
#include "tuning_test.moc"
