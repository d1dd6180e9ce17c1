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

/// Requires a hero who carries nothing from one thing to the next.
Attempt takingNearestFirst(const Level& map, Ties& ties) {
    Path left = cellsWithAny(symbolsWhere(map.legend.pieces(), &Piece::collect), map, {});
    Level leg = flawed::without<&Piece::collect>(map, ties).asRead;
    const std::optional<Position> goal = leg.goal;
    Route tour{.path = {*leg.start}};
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
        leg.goal = *nearest;
        const Route part = solve(leg).route;
        tour.score = tour.score + part.score;
        for (std::size_t step = 1; step < part.path.size(); ++step)
            tour.add(part.stepOnto(step));
        leg.start = *nearest;
        left.erase(nearest);
    }
    return {map, {Status::Solved, tour}};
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
        [](const Words&) -> Advice {
            return {
                Text::tr(
                    "Your visited array ignores the time modulo the period, so the hero never comes back to a cell at a better moment."),
                indexedBy("time % period")};
        },
        [](const Problem& problem) { return hasPatterns(problem) && hasNoKeysOrGauge(problem); },
        visitingCellsOnce, Mistake::Nature::DependsOnTies},
    Mistake{
        "time-off-by-one",
        [](const Words&) -> Advice {
            return {
                Text::tr(
                    "The time is tested before the step is counted, so whatever changes with it is a second late."),
                Text::tr("Test the second in which the hero arrives.")};
        },
        hasPatterns, [](const Level& map, Ties&) { return flawed::readingPieces(map, delayPatterns); }},
    Mistake{"timed-cells-open",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 is entered at any time, though it is open only at some.")
                            .arg(words.of(TimedCells::isUsedBy)),
                        Text::tr("Test the second in which the hero arrives.")};
            },
            hasTimedCells, flawed::without<&Piece::open>},
    Mistake{"timed-cells-shut",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 blocks the way for good, though it is open at some times.")
                            .arg(words.of(TimedCells::isUsedBy)),
                        Text::tr("Test the second in which the hero arrives.")};
            },
            hasTimedCells,
            [](const Level& map, Ties&) {
                return flawed::readingPieces(
                    map, [](Piece& piece) { piece.wall = piece.wall || !piece.open.empty(); });
            }},
    Mistake{"never-waits",
            [](const Words&) -> Advice {
                return {Text::tr("The hero never waits, though he may."),
                        Text::tr("Add a move that stays on the cell and takes one step of time.")};
            },
            [](const Problem& problem) { return hasPatterns(problem) && problem.rules.wait; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.wait = false; });
            }},
    Mistake{"waits",
            [](const Words&) -> Advice {
                return {Text::tr("The hero waits on a cell, though he must keep moving."),
                        Text::tr("Take out the move that stays on the cell.")};
            },
            [](const Problem& problem) {
                return hasPatterns(problem) && !problem.rules.wait && !problem.output.statesRoute();
            },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.wait = true; });
            }},
    Mistake{"watchers-ignored",
            [](const Words& words) -> Advice {
                return {Text::tr("The hero enters cells that some %1 can see.").arg(words.of(isWatcher)),
                        Text::tr("Before the search, mark every cell in sight as a wall.")};
            },
            hasWatchers,
            [](const Level& map, Ties&) {
                return flawed::readingPieces(
                    map, [](Piece& piece) { piece.tower = isWatcher(piece) ? std::nullopt : piece.tower; });
            }},
    Mistake{
        "watchers-see-one-cell",
        [](const Words& words) -> Advice {
            return {
                Text::tr("Each %1 sees only the next cell, though it sees further.").arg(words.of(isWatcher)),
                Text::tr("Follow its line of sight on, up to the first cell that blocks the way.")};
        },
        hasWatchers,
        [](const Level& map, Ties&) {
            return flawed::readingPieces(map, [](Piece& piece) {
                if (isWatcher(piece))
                    piece.tower->range = std::min(piece.tower->range, 1);
            });
        }},
    Mistake{
        "visited-forgets-switches",
        [](const Words& words) -> Advice {
            return {
                Text::tr(
                    "Your visited array ignores how each %1 stands, so the hero never comes back after flipping it.")
                    .arg(words.of(&Piece::isSwitch)),
                indexedBy("flipped")};
        },
        [](const Problem& problem) {
            return flawed::has(problem, &Piece::gate) && hasNoKeysOrGauge(problem) && !hasPatterns(problem);
        },
        visitingCellsOnce, Mistake::Nature::DependsOnTies},
    Mistake{
        "gates-never-change",
        [](const Words& words) -> Advice {
            return {
                Text::tr("Each %1 is taken for floor, so nothing ever opens or shuts.")
                    .arg(words.of(&Piece::isSwitch)),
                Text::tr(
                    "Flip a bit of the state whenever the hero enters it, and test each gate against that bit.")};
        },
        flawed::hasTrait<&Piece::gate>,
        [](const Level& map, Ties&) {
            return flawed::readingPieces(map, [](Piece& piece) {
                piece.wall = std::exchange(piece.shut, false) || piece.wall;
                piece.gate.reset();
            });
        }},
    Mistake{
        "gates-never-shut",
        [](const Words& words) -> Advice {
            return {
                Text::tr("Each %1 opens the shut gates, but does not shut the open ones.")
                    .arg(words.of(&Piece::isSwitch)),
                Text::tr(
                    "Flip a bit of the state whenever the hero enters it, and test each gate against that bit.")};
        },
        flawed::hasTrait<&Piece::gate>,
        [](const Level& map, Ties&) {
            return flawed::readingPieces(
                map, [](Piece& piece) { piece.gate = piece.shut ? piece.gate : std::nullopt; });
        }},
    Mistake{
        "visited-forgets-collected",
        [](const Words& words) -> Advice {
            return {
                Text::tr(
                    "Your visited array ignores whether each %1 has been reached, so the hero never crosses his own track.")
                    .arg(words.of(&Piece::collect)),
                indexedBy("reached")};
        },
        [](const Problem& problem) {
            return flawed::has(problem, &Piece::collect) && hasNoKeysOrGauge(problem) &&
                   !hasPatterns(problem) && !flawed::has(problem, &Piece::gate);
        },
        visitingCellsOnce, Mistake::Nature::DependsOnTies},
    Mistake{
        "visited-forgets-facing",
        [](const Words&) -> Advice {
            return {
                Text::tr(
                    "Your visited array ignores which way the hero faces, though the first way onto a cell need not be the best."),
                indexedBy("direction")};
        },
        [](const Problem& problem) { return problem.rules.turns && flawed::has(problem, &Piece::collect); },
        forgettingOnlyFacing, Mistake::Nature::DependsOnTies},
    Mistake{"collected-twice",
            [](const Words& words) -> Advice {
                return {Text::tr("The program only counts, so one %1 that is entered twice counts twice.")
                            .arg(words.of(&Piece::collect)),
                        Text::tr("Number them, and keep a bit for each in place of the count.")};
            },
            [](const Problem& problem) {
                return flawed::has(problem, &Piece::collect) && !problem.output.statesRoute();
            },
            countingEntries},
    Mistake{"nearest-first",
            [](const Words& words) -> Advice {
                return {
                    Text::tr("The nearest %1 is always taken next, though another order may be quicker.")
                        .arg(words.of(&Piece::collect)),
                    Text::tr("Try every order, or search over the sets of those that have been reached.")};
            },
            isPlainTour, takingNearestFirst},
    Mistake{"nothing-collected",
            [](const Words& words) -> Advice {
                return {Text::tr("The route ends on the goal before it has reached each %1.")
                            .arg(words.of(&Piece::collect)),
                        Text::tr("End the search on the goal only if all of them have been reached.")};
            },
            [](const Problem& problem) {
                return flawed::has(problem, &Piece::collect) && !problem.endsOnLastCollected();
            },
            flawed::without<&Piece::collect>},
    Mistake{"used-cells-return",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 acts again on every entry, though it is floor after the first.")
                            .arg(words.of(&Piece::once)),
                        Text::tr("Keep a bit in the state for each such cell that has been entered.")};
            },
            flawed::hasTrait<&Piece::once>, flawed::without<&Piece::once>},
    Mistake{"keys-not-spent",
            [](const Words& words) -> Advice {
                return {Text::tr("One key opens any number of doors, though each %1 uses one up.")
                            .arg(words.of(&Piece::spends)),
                        Text::tr("Keep the number of keys in the state, and take one off at each door.")};
            },
            flawed::hasTrait<&Piece::spends>, flawed::without<&Piece::spends>},
    Mistake{"damage-per-kind",
            [](const Words&) -> Advice {
                return {Text::tr("Each kind of tower hurts once, instead of each single tower."),
                        Text::tr("Keep a bit for each single tower, not for each kind.")};
            },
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
