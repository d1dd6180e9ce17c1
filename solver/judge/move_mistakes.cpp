// Mistakes about moves, turns, ice and floors.

#include "solver/judge/mistakes.h"
#include "solver/rules/mechanics/runs.h"
#include "solver/text/text.h"

namespace dunzou {

namespace {

template <Move::By by>
bool movesBy(const Problem& problem) {
    return std::ranges::count(problem.rules.moves, by, &Move::by) > 0;
}

bool hasRuns(const Problem& problem) {
    return Runs::isUsedUnder(problem.rules);
}

/// A `visited` with one flag a cell is then named after those.
bool carriesThings(const Problem& problem) {
    return flawed::has(problem, &Piece::door) || problem.hasGauge() ||
           flawed::has(problem, &Piece::collect) || flawed::has(problem, &Piece::gate);
}

bool hasTurnCosts(const Problem& problem) {
    return problem.rules.turns && problem.rules.turns->cost > 0;
}

template <bool cutsCorners>
bool hasDiagonals(const Problem& problem) {
    return std::ranges::any_of(problem.rules.moves, [](const Move& move) {
        return move.by == Move::By::Diagonal && move.cutsCorners == cutsCorners;
    });
}

Attempt readingMoves(const Level& map, void (*misread)(Move&)) {
    return flawed::reading(map, [=](Level& read) { std::ranges::for_each(read.rules.moves, misread); });
}

/// A mechanic that is no rule of the level, but forbids some steps in a wrong program.
class FalseRule : public Mechanic {
public:
    using Forbids = bool (*)(const Level& map, const Transition& transition);

    FalseRule(const Level& map, Forbids forbids) : map_(map), forbids_(forbids) {}

    [[nodiscard]] int hooksFor(const Piece& /*piece*/) const override { return Entering; }
    [[nodiscard]] bool enter(const Transition& transition) const override {
        return transition.way == nullptr || !forbids_(map_, transition);
    }

private:
    const Level& map_;
    Forbids forbids_;
};

template <FalseRule::Forbids forbids>
Attempt withFalseRule(const Level& map, Ties& /*ties*/) {
    Rulebook book = rulebook();
    book.push_back({"FalseRule", [](const Piece&) { return true; }, Mechanic::isUsedUnder, false,
                    [&](const Game&, StateLayout&) { return std::make_shared<FalseRule>(map, forbids); }});
    return flawed::playingBy(book, map);
}

/// As in Chinese chess, where the first cell along the longer side must be free.
bool isLegBlocked(const Level& map, const Transition& transition) {
    const auto [down, across] = transition.way->offset;
    return transition.way->move->by == Move::By::Knight &&
           map.pieceAt(transition.from + Position{down / 2, across / 2}).wall;
}

bool leadsToEarlierFloor(const Level& /*map*/, const Transition& transition) {
    return transition.way->isVertical() && transition.way->offset.row < 0;
}

/// A slip in the table of offsets.
void loseOneKnightMove(Move& move) {
    if (move.by != Move::By::Knight)
        return;
    move.offsets = offsetsOf(move, {});
    move.offsets.erase(move.offsets.begin());
    move.by = Move::By::Offsets;
}

/// Keeps the offsets that lie within the longest by Manhattan distance.
void roundOffsets(Move& move) {
    int reach = 0;
    for (const Position offset : move.offsets)
        reach = std::max({reach, std::abs(offset.row), std::abs(offset.column)});
    const auto isFar = [=](Position offset) { return distance({}, offset) > reach; };
    if (!std::ranges::all_of(move.offsets, isFar))
        std::erase_if(move.offsets, isFar);
}

Attempt withShorterRuns(const Level& map, Ties& /*ties*/) {
    return readingMoves(
        map, [](Move& move) { move.run = move.run == anyDistance ? 1 : std::max(move.run - 1, 1); });
}

Attempt withAxesSwapped(const Level& map, Ties& /*ties*/) {
    return flawed::reading(map, [](Level& read) {
        for (std::optional<Position>* end : {&read.start, &read.goal}) {
            if (*end && read.size().floors == 1)
                *end = Position{(*end)->column, (*end)->row};
        }
    });
}

constexpr std::array moveCatalogue{
    Mistake{
        "visited-forgets-facing",
        [] {
            return Text::tr(
                "The visited array ignores which way the hero faces, though the first way onto a cell need not be the best.");
        },
        [](const Problem& problem) { return problem.rules.turns && !carriesThings(problem); },
        [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, QueueOrder::Quickest); },
        Mistake::Nature::DependsOnTies},
    Mistake{
        "visited-forgets-heading",
        [] {
            return Text::tr(
                "The visited array ignores which way the hero runs or slides, so he stops at a cell that was crossed before.");
        },
        [](const Problem& problem) {
            return !problem.rules.turns && !carriesThings(problem) &&
                   (hasRuns(problem) || flawed::has(problem, &Piece::slide));
        },
        [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, QueueOrder::Quickest); },
        Mistake::Nature::DependsOnTies},
    Mistake{
        "bfs-ignores-move-costs",
        [] { return Text::tr("Plain BFS finds the fewest steps, but some moves cost more than others."); },
        [](const Problem& problem) {
            return !problem.rules.turns && std::ranges::any_of(problem.rules.moves, [&](const Move& move) {
                return move.cost != problem.rules.moves.front().cost;
            });
        },
        [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, QueueOrder::FirstIn); },
        Mistake::Nature::DependsOnTies},
    Mistake{
        "knight-blocked",
        [] { return Text::tr("A knight is blocked by a wall on its way, though it jumps over everything."); },
        movesBy<Move::By::Knight>, withFalseRule<isLegBlocked>},
    Mistake{"knight-move-missing",
            [] { return Text::tr("One of the eight moves of a knight is missing or mistyped."); },
            movesBy<Move::By::Knight>,
            [](const Level& map, Ties&) { return readingMoves(map, loseOneKnightMove); }},
    Mistake{
        "reach-by-distance",
        [] {
            return Text::tr(
                "A jump is limited by its Manhattan distance, so the corners of its pattern are missing.");
        },
        movesBy<Move::By::Offsets>, [](const Level& map, Ties&) { return readingMoves(map, roundOffsets); }},
    Mistake{"corners-block",
            [] { return Text::tr("A diagonal step is refused beside a wall, though it may cut corners."); },
            hasDiagonals<true>,
            [](const Level& map, Ties&) {
                return readingMoves(map, [](Move& move) { move.cutsCorners = false; });
            }},
    Mistake{"corners-cut",
            [] { return Text::tr("A diagonal step cuts the corner of a wall, though it may not."); },
            hasDiagonals<false>,
            [](const Level& map, Ties&) {
                return readingMoves(map, [](Move& move) { move.cutsCorners = true; });
            }},
    Mistake{"run-too-short",
            [] { return Text::tr("A move stops sooner than it has to, though it may run on."); }, hasRuns,
            withShorterRuns},
    Mistake{"turns-not-counted", [] { return Text::tr("Turning takes no time."); },
            [](const Problem& problem) {
                return hasTurnCosts(problem) &&
                       (problem.output.states(Slot::Cost) || problem.output.statesRoute());
            },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.turns->cost = 0; });
            }},
    Mistake{
        "first-move-turns",
        [] { return Text::tr("The hero starts facing right, though his first move may go any way."); },
        [](const Problem& problem) { return problem.rules.turns && !problem.hasStartFacing(); },
        [](const Level& map, Ties&) { return flawed::reading(map, [](Level& read) { read.facing = 'R'; }); }},
    Mistake{"start-facing-ignored",
            [] { return Text::tr("The first move may go any way, though the hero starts with a facing."); },
            [](const Problem& problem) { return problem.hasStartFacing(); },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.facing.reset(); });
            }},
    Mistake{"goal-facing-ignored",
            [] { return Text::tr("The hero stops on the goal without turning the way that it asks for."); },
            [](const Problem& problem) { return problem.hasGoalFacing(); },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.goalFacing.reset(); });
            }},
    Mistake{"straight-allowed", [] { return Text::tr("The hero goes straight on, though he must turn."); },
            [](const Problem& problem) { return problem.rules.turns && !problem.rules.turns->straight; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.turns->straight = true; });
            }},
    Mistake{"back-allowed", [] { return Text::tr("The hero turns back, though he may not."); },
            [](const Problem& problem) { return problem.rules.turns && !problem.rules.turns->back; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.turns->back = true; });
            }},
    Mistake{"slides-ignored",
            [] { return Text::tr("The hero stops on slippery cells, though he must slide on."); },
            [](const Problem& problem) { return flawed::has(problem, &Piece::slide); },
            [](const Level& map, Ties&) {
                return flawed::readingPieces(map, [](Piece& piece) { piece.slide = false; });
            }},
    Mistake{"one-way-between-floors",
            [] { return Text::tr("The hero changes floors in only one of the two directions."); },
            movesBy<Move::By::Vertical>, withFalseRule<leadsToEarlierFloor>},
    Mistake{"lifts-ignored",
            [] { return Text::tr("Lifts are taken for floor, so the hero stays on his own floor."); },
            [](const Problem& problem) { return flawed::has(problem, &Piece::lift); },
            [](const Level& map, Ties&) {
                return flawed::readingPieces(map, [](Piece& piece) { piece.lift = false; });
            }},
    Mistake{"start-on-wall-refused",
            [] { return Text::tr("A wall on the start ends the search, though it does not matter."); },
            [](const Problem& problem) { return problem.rules.startsOnWalls; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.startsOnWalls = false; });
            }},
    Mistake{"row-read-first",
            [] { return Text::tr("An end is read as a row and a column, though its column comes first."); },
            [](const Problem& problem) { return problem.axes == "cr"; }, withAxesSwapped},
};

} // namespace

std::span<const Mistake> moveMistakes() {
    return moveCatalogue;
}

} // namespace dunzou
