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

bool isPortal(const Piece& piece) {
    return piece.portal != Portal::None;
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

/// Stands in for Keys, but each entry flips a key's bit.
class FlippedKeys : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.key || piece.door; }

    FlippedKeys(const Game& game, StateLayout& layout)
        : level_(game.level()),
          held_(layout.addSet(static_cast<int>(level_.legend.keys().size()), Better::Neither)) {}

    [[nodiscard]] int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Entering : 0; }
    [[nodiscard]] bool enter(const Transition& transition) const override {
        const Symbol symbol = level_.cells[transition.state.at];
        const Mask held = held_.get(transition.state.bits);
        held_.set(transition.state.bits, held ^ level_.legend.keyBit(symbol));
        return !level_.legend[symbol].door || (held & level_.legend.keyBit(*level_.legend[symbol].door)) != 0;
    }

private:
    const Level& level_;
    StateField held_;
};

Attempt flippingKeys(const Level& map, Ties& /*ties*/) {
    Rulebook book = rulebook();
    *std::ranges::find(book, std::string_view("Keys"), &MechanicRecipe::name) =
        recipeOf<FlippedKeys>("FlippedKeys");
    return playingBy(book, map);
}

constexpr std::array stateCatalogue{
    Mistake{"key-taken-twice",
            [](const Words& words) -> Advice {
                return {Text::tr(
                            "The hero loses his %1 when he steps on it a second time, or on another like it.")
                            .arg(words.of(&Piece::key)),
                        Text::tr("Set its bit with |, not with ^ or +.")};
            },
            [](const Problem& problem) {
                return has(problem, &Piece::door) && !has(problem, &Piece::dropsKeys) &&
                       !has(problem, &Piece::spends);
            },
            flippingKeys},
    Mistake{
        "visited-forgets-keys",
        [](const Words& words) -> Advice {
            return {
                Text::tr(
                    "Your visited array ignores whether the hero has each %1, so he never comes back with it.")
                    .arg(words.of(&Piece::key)),
                indexedBy("keys")};
        },
        hasTrait<&Piece::door>, forgettingState, DependsOnTies},
    Mistake{"keys-kept",
            [](const Words& words) -> Advice {
                return {Text::tr("The hero keeps his keys on each %1, though it takes them away.")
                            .arg(words.of(&Piece::dropsKeys)),
                        Text::tr("Clear the keys whenever he enters such a cell.")};
            },
            hasTrait<&Piece::dropsKeys>, without<&Piece::dropsKeys>},
    Mistake{"doors-open",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 is passed without what opens it.").arg(words.of(&Piece::door)),
                        Text::tr("Enter such a cell only if the state holds what opens it.")};
            },
            hasTrait<&Piece::door>, without<&Piece::door>},
    Mistake{"visited-forgets-gauge",
            [](const Words& words) -> Advice {
                return {Text::tr("Your visited array ignores %1.").arg(words.gauge().remembered),
                        indexedBy(words.gauge().index)};
            },
            [](const Problem& problem) { return hasGauge(problem) && !has(problem, &Piece::door); },
            forgettingGauge, DependsOnTies},
    Mistake{"gauge-one-too-many",
            [](const Words& words) -> Advice {
                return {Text::tr("The hero is allowed one %1 too many.").arg(words.gauge().unit),
                        Text::tr(
                            "Look at the count that he starts with, and at whether its test needs < or <=.")};
            },
            hasGauge, withOtherGauge<1>},
    Mistake{"gauge-one-too-few",
            [](const Words& words) -> Advice {
                return {Text::tr("The hero is allowed one %1 too few.").arg(words.gauge().unit),
                        Text::tr(
                            "Look at the count that he starts with, and at whether its test needs < or <=.")};
            },
            hasGauge, withOtherGauge<-1>},
    Mistake{"refill-ignored",
            [](const Words& words) -> Advice {
                return {
                    Text::tr("Each %1 should reset %2, but does not.")
                        .arg(words.of(&Piece::refill), words.gauge().remembered),
                    Text::tr("Set the count back to its first value whenever the hero enters such a cell.")};
            },
            hasTrait<&Piece::refill>, without<&Piece::refill>},
    Mistake{
        "fire-stays",
        [](const Words& words) -> Advice {
            return {
                Text::tr("Each %1 blocks its own cell, but does not spread.").arg(words.of(&Piece::fire)),
                Text::tr(
                    "First run a BFS from all of them at once, to find the second in which each cell is lost.")};
        },
        hasTrait<&Piece::fire>, withFireThatStays},
    Mistake{"ties-with-fire",
            [](const Words& words) -> Advice {
                return {Text::tr("The hero enters a cell in the very second that the %1 gets there.")
                            .arg(words.of(&Piece::fire)),
                        Text::tr("Let him enter only if he arrives strictly earlier.")};
            },
            hasTrait<&Piece::fire>, tyingWithFire},
    Mistake{"fireproof-burns",
            [](const Words& words) -> Advice {
                return {Text::tr("The %1 spreads onto the %2, which it cannot reach.")
                            .arg(words.of(&Piece::fire), words.of(&Piece::fireproof)),
                        Text::tr("Treat that cell as a wall while it spreads.")};
            },
            hasTrait<&Piece::fireproof>, without<&Piece::fireproof>},
    Mistake{"exits-ignored",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 is left in any direction, though it has only certain exits.")
                            .arg(words.of(&Piece::exits)),
                        Text::tr("Choose the directions by the symbol of the cell that the hero leaves.")};
            },
            hasTrait<&Piece::exits>, without<&Piece::exits>},
    Mistake{
        "portals-ignored",
        [](const Words& words) -> Advice {
            return {
                Text::tr("Each %1 is taken for floor.").arg(words.of(isPortal)),
                Text::tr(
                    "List the cells of each symbol while you read the map, and use the list when the hero is on one.")};
        },
        [](const Problem& problem) {
            return hasPortals<Portal::Forced>(problem) || hasPortals<Portal::Optional>(problem);
        },
        withPortalsAsFloor},
    Mistake{"portals-by-choice",
            [](const Words& words) -> Advice {
                return {
                    Text::tr("Each %1 is taken as one more move, though it throws the hero at once.")
                        .arg(words.of(isPortal)),
                    Text::tr(
                        "When a step lands on one, replace the position by its twin before you queue it.")};
            },
            [](const Problem& problem) {
                return hasPortals<Portal::Forced>(problem) && !problem.output.states(Slot::Moves);
            },
            withPortalsByChoice},
    Mistake{
        "portal-takes-time",
        [](const Words& words) -> Advice {
            return {
                Text::tr("A jump through each %1 is counted as a step, though it takes no time.")
                    .arg(words.of(isPortal)),
                Text::tr("When a step lands on one, replace the position by its twin before you queue it.")};
        },
        hasPortals<Portal::Forced>,
        [](const Level& map, Ties&) {
            return readingPieces(map,
                                 [](Piece& piece) { piece.cost += piece.portal == Portal::Forced ? 1 : 0; });
        }},
    Mistake{"portal-used-once",
            [](const Words& words) -> Advice {
                return {Text::tr("Both ends of each %1 count as visited, so the hero never jumps back.")
                            .arg(words.of(isPortal)),
                        Text::tr("Mark only the end that he lands on.")};
            },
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
