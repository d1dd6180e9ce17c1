// Mistakes about time, watchers, switches, and things that are collected or used up.

#include "solver/judge/mistakes.h"
#include "solver/rules/mechanics/timed_cells.h"
#include "solver/rules/mechanics/turns.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

namespace dunzou {

namespace {

bool isTimed(const Piece& piece) {
    return !piece.open.empty() || (piece.tower && !piece.tower->active.empty());
}

bool hasPatterns(const Problem& problem) {
    return flawed::has(problem, isTimed);
}

bool hasTimedCells(const Problem& problem) {
    return flawed::has(problem, TimedCells::isUsedBy);
}

bool isWatcher(const Piece& piece) {
    return piece.tower && piece.tower->deadly;
}

bool hasWatchers(const Problem& problem) {
    return flawed::has(problem, isWatcher);
}

/// A `visited` with one flag a cell is otherwise named after the keys or the gauge.
bool hasNoKeysOrGauge(const Problem& problem) {
    return !flawed::has(problem, &Piece::door) && !problem.hasGauge();
}

Attempt visitingCellsOnce(const Level& map, Ties& ties) {
    return flawed::visitingOnce(map, ties, QueueOrder::Quickest);
}

Attempt forgettingOnlyFacing(const Level& map, Ties& ties) {
    return flawed::forgetting(map, ties,
                              [](const Game& game, StateBits& bits) { game.find<Turns>()->face(bits, 0); });
}

/// Stands in for Collectables, but counts a thing again each time that it is entered.
class CountedEntries : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.collect; }

    CountedEntries(const Game& game, StateLayout& layout)
        : wanted_(cellsWithAny(game.symbolsWhere(isUsedBy), game.level(), {}).size()),
          entries_(layout.addCounter(wanted_, Better::Neither)) {}

    [[nodiscard]] int hooksFor(const Piece& piece) const override {
        return piece.collect ? Entering | Finishing : 0;
    }
    [[nodiscard]] bool allowsGoal(const State& state) const override {
        return entries_.get(state.bits) == wanted_;
    }
    [[nodiscard]] bool enter(const Transition& transition) const override {
        entries_.set(transition.state.bits, std::min(entries_.getWide(transition.state.bits) + 1, wanted_));
        return true;
    }

private:
    std::uint64_t wanted_;
    StateField entries_;
};

Attempt countingEntries(const Level& map, Ties& /*ties*/) {
    Rulebook book = rulebook();
    *std::ranges::find(book, std::string_view("Collectables"), &MechanicRecipe::name) =
        recipeOf<CountedEntries>("CountedEntries");
    return flawed::playingBy(book, map);
}

/// Its route has only a score. Requires a hero who carries nothing from one thing to the next.
Attempt takingNearestFirst(const Level& map, Ties& ties) {
    Path left = cellsWithAny(symbolsWhere(map.legend.pieces(), &Piece::collect), map, {});
    Level leg = flawed::without<&Piece::collect>(map, ties).asRead;
    const std::optional<Position> goal = leg.goal;
    Score score;
    const auto legTo = [&](Position to) {
        leg.goal = to;
        const Solution solution = solve(leg);
        return solution.status == Status::Solved ? solution.route.score.seconds : noDeadline;
    };
    for (bool isLast = false; !left.empty() || (goal && !isLast);) {
        isLast = left.empty();
        if (isLast)
            left = {*goal};
        const auto nearest = std::ranges::min_element(left, {}, legTo);
        if (legTo(*nearest) == noDeadline)
            return {map, {}};
        score.seconds += legTo(*nearest);
        leg.start = *nearest;
        left.erase(nearest);
    }
    return {map, {Status::Solved, {score}}};
}

bool isPlainTour(const Problem& problem) {
    const auto isMoreThanThat = [](const Piece& piece) {
        return piece.start || piece.goal || piece.tower ||
               !FeatureSet{Feature::Collectables, Feature::ShortSteps}.includes(featuresOf(piece));
    };
    return flawed::has(problem, &Piece::collect) && !flawed::has(problem, isMoreThanThat) &&
           problem.rules == Rules() && !problem.output.statesRoute() &&
           problem.goal.from != Problem::End::From::Border;
}

/// As a program does that tests the clock before it has counted the step.
void delayPatterns(Piece& piece) {
    for (Pattern* pattern : {&piece.open, piece.tower ? &piece.tower->active : nullptr}) {
        if (pattern != nullptr && !pattern->empty())
            std::ranges::rotate(*pattern, pattern->end() - 1);
    }
}

constexpr std::array worldCatalogue{
    Mistake{
        "visited-forgets-time",
        [] {
            return Text::tr(
                "The visited array ignores the time modulo the period, so the hero never comes back to a cell at a better moment.");
        },
        [](const Problem& problem) { return hasPatterns(problem) && hasNoKeysOrGauge(problem); },
        visitingCellsOnce, Mistake::Nature::DependsOnTies},
    Mistake{
        "time-off-by-one",
        [] {
            return Text::tr(
                "The time is tested before the step is counted, so whatever changes with it is a second late.");
        },
        hasPatterns, [](const Level& map, Ties&) { return flawed::readingPieces(map, delayPatterns); }},
    Mistake{"timed-cells-open",
            [] { return Text::tr("A cell that is open only in some seconds is entered in any."); },
            hasTimedCells, flawed::without<&Piece::open>},
    Mistake{"timed-cells-shut",
            [] { return Text::tr("A cell that is open in some seconds is taken for a wall."); },
            hasTimedCells,
            [](const Level& map, Ties&) {
                return flawed::readingPieces(
                    map, [](Piece& piece) { piece.wall = piece.wall || !piece.open.empty(); });
            }},
    Mistake{"never-waits", [] { return Text::tr("The hero never waits, though he may."); },
            [](const Problem& problem) { return hasPatterns(problem) && problem.rules.wait; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.wait = false; });
            }},
    Mistake{"waits", [] { return Text::tr("The hero waits on a cell, though he must keep moving."); },
            [](const Problem& problem) {
                return hasPatterns(problem) && !problem.rules.wait && !problem.output.statesRoute();
            },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.wait = true; });
            }},
    Mistake{"watchers-ignored", [] { return Text::tr("The hero enters cells that are being watched."); },
            hasWatchers,
            [](const Level& map, Ties&) {
                return flawed::readingPieces(
                    map, [](Piece& piece) { piece.tower = isWatcher(piece) ? std::nullopt : piece.tower; });
            }},
    Mistake{"watchers-see-one-cell",
            [] { return Text::tr("A watcher sees only the next cell, though it sees further."); },
            hasWatchers,
            [](const Level& map, Ties&) {
                return flawed::readingPieces(map, [](Piece& piece) {
                    if (isWatcher(piece))
                        piece.tower->range = std::min(piece.tower->range, 1);
                });
            }},
    Mistake{
        "visited-forgets-switches",
        [] {
            return Text::tr(
                "The visited array ignores how the switches stand, so the hero never comes back after flipping one.");
        },
        [](const Problem& problem) {
            return flawed::has(problem, &Piece::gate) && hasNoKeysOrGauge(problem) && !hasPatterns(problem);
        },
        visitingCellsOnce, Mistake::Nature::DependsOnTies},
    Mistake{"gates-never-change",
            [] { return Text::tr("The switches are taken for floor, so no gate ever opens or shuts."); },
            flawed::hasTrait<&Piece::gate>,
            [](const Level& map, Ties&) {
                return flawed::readingPieces(map, [](Piece& piece) {
                    piece.wall = std::exchange(piece.shut, false) || piece.wall;
                    piece.gate.reset();
                });
            }},
    Mistake{"gates-never-shut",
            [] { return Text::tr("A switch opens the shut gates, but does not shut the open ones."); },
            flawed::hasTrait<&Piece::gate>,
            [](const Level& map, Ties&) {
                return flawed::readingPieces(
                    map, [](Piece& piece) { piece.gate = piece.shut ? piece.gate : std::nullopt; });
            }},
    Mistake{
        "visited-forgets-collected",
        [] {
            return Text::tr(
                "The visited array ignores which things were collected, so the hero never crosses his own track.");
        },
        [](const Problem& problem) {
            return flawed::has(problem, &Piece::collect) && hasNoKeysOrGauge(problem) &&
                   !hasPatterns(problem) && !flawed::has(problem, &Piece::gate);
        },
        visitingCellsOnce, Mistake::Nature::DependsOnTies},
    Mistake{
        "visited-forgets-facing",
        [] {
            return Text::tr(
                "The visited array ignores which way the hero faces, though the first way onto a cell need not be the best.");
        },
        [](const Problem& problem) { return problem.rules.turns && flawed::has(problem, &Piece::collect); },
        forgettingOnlyFacing, Mistake::Nature::DependsOnTies},
    Mistake{"collected-twice",
            [] {
                return Text::tr(
                    "The things collected are only counted, so one that is entered twice counts twice.");
            },
            [](const Problem& problem) {
                return flawed::has(problem, &Piece::collect) && !problem.output.statesRoute();
            },
            countingEntries},
    Mistake{"nearest-first",
            [] {
                return Text::tr(
                    "The nearest thing is always collected next, though another order may be quicker.");
            },
            isPlainTour, takingNearestFirst},
    Mistake{"nothing-collected",
            [] { return Text::tr("The route ends on the goal, though there are things left to collect."); },
            [](const Problem& problem) {
                return flawed::has(problem, &Piece::collect) && !problem.endsOnLastCollected();
            },
            flawed::without<&Piece::collect>},
    Mistake{"used-cells-return",
            [] { return Text::tr("A cell acts again on each entry, though it is floor after the first."); },
            flawed::hasTrait<&Piece::once>, flawed::without<&Piece::once>},
    Mistake{"keys-not-spent",
            [] { return Text::tr("One key opens any number of doors, though each door uses one up."); },
            flawed::hasTrait<&Piece::spends>, flawed::without<&Piece::spends>},
    Mistake{"damage-per-kind",
            [] { return Text::tr("Each kind of tower hurts once, instead of each single tower."); },
            [](const Problem& problem) { return problem.rules.damage == DamageRule::OncePerTower; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.damage = DamageRule::OncePerKind; });
            }},
};

} // namespace

std::span<const Mistake> worldMistakes() {
    return worldCatalogue;
}

} // namespace dunzou
