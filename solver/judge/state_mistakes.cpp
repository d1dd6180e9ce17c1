// Mistakes about keys, the gauge, fire and portals.

#include "solver/judge/mistakes.h"
#include "solver/search/routes.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using enum Mistake::Nature;
using namespace flawed;

bool hasGauge(const Problem& problem) {
    return problem.hasGauge();
}

template <Portal kind>
bool hasPortals(const Problem& problem) {
    return has(problem, [](const Piece& piece) { return piece.portal == kind; });
}

Attempt forgettingState(const Level& map, Ties& ties) {
    return visitingOnce(map, ties, QueueOrder::Quickest);
}

/// A program that waits has at least the time in its `visited` array.
Attempt forgettingGauge(const Level& map, Ties& ties) {
    return map.rules.wait
               ? forgetting(map, ties,
                            [](const Game& game, StateBits& bits) { game.layout().gaugeSpent.set(bits, 0); })
               : forgettingState(map, ties);
}

template <int change>
Attempt withOtherGauge(const Level& map, Ties& /*ties*/) {
    return reading(
        map, [](Level& read) { read.rules.gauge = std::clamp(read.rules.gauge + change, 0, maxGauge); });
}

/// To arrive together with the fire is to arrive a second earlier by the right rule.
Attempt tyingWithFire(const Level& map, Ties& /*ties*/) {
    const Terrain terrain(map);
    Solution best;
    for (const Position start : terrain.starts()) {
        State early = terrain.stateOn(start);
        early.score.seconds = -1;
        GeneralSearch search(terrain, queryOn(terrain, map.rules.objective, map.rules.maxDamage), {});
        search.addStart(early, terrain.surchargeOn(start) + 1);
        auto route = search.nextRoute();
        if (route &&
            (best.status != Status::Solved || isBetter(route->score, best.route.score, map.rules.objective)))
            best = {Status::Solved, std::move(*route)};
    }
    return {map, best};
}

Attempt withFireThatStays(const Level& map, Ties& /*ties*/) {
    return readingPieces(map,
                         [](Piece& piece) { piece.wall = std::exchange(piece.fire, false) || piece.wall; });
}

Attempt withPortalsAsFloor(const Level& map, Ties& /*ties*/) {
    return readingPieces(map, [](Piece& piece) { piece.portal = Portal::None; });
}

/// A jump that may be declined takes a step of its own, so a program that prints moves has no such mistake.
Attempt withPortalsByChoice(const Level& map, Ties& /*ties*/) {
    return readingPieces(map, [](Piece& piece) {
        piece.portal = piece.portal == Portal::None ? piece.portal : Portal::Optional;
    });
}

constexpr std::array stateCatalogue{
    Mistake{"visited-forgets-keys",
            [] {
                return Text::tr(
                    "The visited array ignores which keys are held, so the hero never comes back with one.");
            },
            hasTrait<&Piece::door>, forgettingState, DependsOnTies},
    Mistake{"keys-kept", [] { return Text::tr("A key is kept on a cell that takes it away."); },
            hasTrait<&Piece::dropsKeys>, without<&Piece::dropsKeys>},
    Mistake{"doors-open", [] { return Text::tr("Doors are passed without their keys."); },
            hasTrait<&Piece::door>, without<&Piece::door>},
    Mistake{
        "visited-forgets-gauge",
        [] {
            return Text::tr(
                "The visited array ignores how much the gauge holds, such as whether a wall has been broken yet.");
        },
        [](const Problem& problem) { return hasGauge(problem) && !has(problem, &Piece::door); },
        forgettingGauge, DependsOnTies},
    Mistake{"gauge-one-too-many", [] { return Text::tr("The gauge lasts one step longer than it should."); },
            hasGauge, withOtherGauge<1>},
    Mistake{"gauge-one-too-few",
            [] { return Text::tr("The gauge runs out one step sooner than it should."); }, hasGauge,
            withOtherGauge<-1>},
    Mistake{"refill-ignored", [] { return Text::tr("The gauge is never filled again."); },
            hasTrait<&Piece::refill>, without<&Piece::refill>},
    Mistake{"fire-stays", [] { return Text::tr("The fire blocks its own cells, but does not spread."); },
            hasTrait<&Piece::fire>, withFireThatStays},
    Mistake{"ties-with-fire",
            [] { return Text::tr("The hero enters a cell in the very second that it catches fire."); },
            hasTrait<&Piece::fire>, tyingWithFire},
    Mistake{"fireproof-burns", [] { return Text::tr("The fire spreads onto cells that it cannot reach."); },
            hasTrait<&Piece::fireproof>, without<&Piece::fireproof>},
    Mistake{"exits-ignored",
            [] { return Text::tr("Cells are left in any direction, though some have only certain exits."); },
            hasTrait<&Piece::exits>, without<&Piece::exits>},
    Mistake{"portals-ignored", [] { return Text::tr("Portals are taken for floor."); },
            [](const Problem& problem) {
                return hasPortals<Portal::Forced>(problem) || hasPortals<Portal::Optional>(problem);
            },
            withPortalsAsFloor},
    Mistake{"portals-by-choice",
            [] { return Text::tr("A portal is taken as one more move, though it throws the hero at once."); },
            [](const Problem& problem) {
                return hasPortals<Portal::Forced>(problem) && !problem.output.states(Slot::Moves);
            },
            withPortalsByChoice},
    Mistake{"portal-takes-time",
            [] { return Text::tr("A jump through a portal is counted as a step, though it takes no time."); },
            hasPortals<Portal::Forced>,
            [](const Level& map, Ties&) {
                return readingPieces(
                    map, [](Piece& piece) { piece.cost += piece.portal == Portal::Forced ? 1 : 0; });
            }},
    Mistake{"portal-used-once",
            [] { return Text::tr("Both ends of a portal count as visited, so the hero never jumps back."); },
            hasPortals<Portal::Forced>,
            [](const Level& map, Ties& ties) {
                return visitingOnce(map, ties, QueueOrder::Quickest, Marking::BothEndsOfAJump);
            },
            DependsOnTies},
};

} // namespace

std::span<const Mistake> stateMistakes() {
    return stateCatalogue;
}

} // namespace dunzou
