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
template <int index>
void loseOneKnightMove(Move& move) {
    if (move.by != Move::By::Knight)
        return;
    move.offsets = offsetsOf(move, {});
    move.offsets.erase(move.offsets.begin() + index);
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

template <int index>
constexpr Mistake knightMoveMissing{
    "knight-move-missing",
    [](const Words&) -> Advice {
        return {Text::tr("One of the eight moves of a knight is missing or mistyped."),
                Text::tr("Check that the table has each of (±1, ±2) and (±2, ±1) once.")};
    },
    movesBy<Move::By::Knight>,
    [](const Level& map, Ties&) { return readingMoves(map, loseOneKnightMove<index>); }};

constexpr std::array moveCatalogue{
    Mistake{
        "visited-forgets-facing",
        [](const Words&) -> Advice {
            return {
                Text::tr(
                    "Your visited array ignores which way the hero faces, though the first way onto a cell need not be the best."),
                indexedBy("direction")};
        },
        [](const Problem& problem) { return problem.rules.turns && !carriesThings(problem); },
        [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, QueueOrder::Quickest); },
        Mistake::Nature::DependsOnTies},
    Mistake{
        "visited-forgets-heading",
        [](const Words&) -> Advice {
            return {
                Text::tr(
                    "Your visited array ignores which way the hero runs or slides, so he stops at a cell that was crossed before."),
                indexedBy("direction")};
        },
        [](const Problem& problem) {
            return !problem.rules.turns && !carriesThings(problem) &&
                   (hasRuns(problem) || flawed::has(problem, &Piece::slide));
        },
        [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, QueueOrder::Quickest); },
        Mistake::Nature::DependsOnTies},
    Mistake{
        "bfs-ignores-move-costs",
        [](const Words&) -> Advice {
            return {
                Text::tr("Plain BFS finds the fewest steps, but some moves cost more than others."),
                Text::tr(
                    "Use a priority queue that gives the least total first, as in Dijkstra's algorithm.")};
        },
        [](const Problem& problem) {
            return !problem.rules.turns && std::ranges::any_of(problem.rules.moves, [&](const Move& move) {
                return move.cost != problem.rules.moves.front().cost;
            });
        },
        [](const Level& map, Ties& ties) { return flawed::visitingOnce(map, ties, QueueOrder::FirstIn); },
        Mistake::Nature::DependsOnTies},
    Mistake{"knight-blocked",
            [](const Words&) -> Advice {
                return {
                    Text::tr("A knight is blocked by a wall on its way, though it jumps over everything."),
                    Text::tr("Test only the cell that it lands on.")};
            },
            movesBy<Move::By::Knight>, flawed::withFalseRule<isLegBlocked>},
    knightMoveMissing<0>,
    knightMoveMissing<1>,
    knightMoveMissing<2>,
    knightMoveMissing<3>,
    knightMoveMissing<4>,
    knightMoveMissing<5>,
    knightMoveMissing<6>,
    knightMoveMissing<7>,
    Mistake{
        "reach-by-distance",
        [](const Words&) -> Advice {
            return {
                Text::tr(
                    "A jump is limited by its Manhattan distance, so the corners of its pattern are missing."),
                Text::tr("Bound the row and the column of a jump each by itself.")};
        },
        movesBy<Move::By::Offsets>, [](const Level& map, Ties&) { return readingMoves(map, roundOffsets); }},
    Mistake{"corners-block",
            [](const Words&) -> Advice {
                return {Text::tr("A diagonal step is refused beside a wall, though it may cut corners."),
                        Text::tr("Test only the cell that it lands on.")};
            },
            hasDiagonals<true>,
            [](const Level& map, Ties&) {
                return readingMoves(map, [](Move& move) { move.cutsCorners = false; });
            }},
    Mistake{"corners-cut",
            [](const Words&) -> Advice {
                return {Text::tr("A diagonal step cuts the corner of a wall, though it may not."),
                        Text::tr("Test the two cells beside the step as well.")};
            },
            hasDiagonals<false>,
            [](const Level& map, Ties&) {
                return readingMoves(map, [](Move& move) { move.cutsCorners = true; });
            }},
    Mistake{
        "run-too-short",
        [](const Words&) -> Advice {
            return {
                Text::tr("A move stops sooner than it has to, though it may run on."),
                Text::tr(
                    "Queue every cell of a move at the same cost, up to its full length or the first wall.")};
        },
        hasRuns, withShorterRuns},
    Mistake{"turns-not-counted",
            [](const Words&) -> Advice {
                return {Text::tr("Turning is not counted."),
                        Text::tr("Add the cost of a turn whenever the direction changes.")};
            },
            [](const Problem& problem) {
                return hasTurnCosts(problem) &&
                       (problem.output.states(Slot::Cost) || problem.output.statesRoute());
            },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.turns->cost = 0; });
            }},
    Mistake{
        "first-move-turns",
        [](const Words&) -> Advice {
            return {Text::tr("The hero starts facing right, though his first move may go any way."),
                    Text::tr("Queue the start once for each direction.")};
        },
        [](const Problem& problem) { return problem.rules.turns && !problem.hasStartFacing(); },
        [](const Level& map, Ties&) { return flawed::reading(map, [](Level& read) { read.facing = 'R'; }); }},
    Mistake{"start-facing-ignored",
            [](const Words&) -> Advice {
                return {Text::tr("The first move may go any way, though the hero starts with a facing."),
                        Text::tr("Queue the start only with the given direction.")};
            },
            [](const Problem& problem) { return problem.hasStartFacing(); },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.facing.reset(); });
            }},
    Mistake{"goal-facing-ignored",
            [](const Words&) -> Advice {
                return {Text::tr("The hero stops on the goal without turning the way that it asks for."),
                        Text::tr("End the search only when both the cell and the direction match.")};
            },
            [](const Problem& problem) { return problem.hasGoalFacing(); },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.goalFacing.reset(); });
            }},
    Mistake{"straight-allowed",
            [](const Words&) -> Advice {
                return {Text::tr("The hero goes straight on, though he must turn."),
                        Text::tr("Keep the last direction in the state, and skip the move that repeats it.")};
            },
            [](const Problem& problem) { return problem.rules.turns && !problem.rules.turns->straight; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.turns->straight = true; });
            }},
    Mistake{"back-allowed",
            [](const Words&) -> Advice {
                return {
                    Text::tr("The hero turns back, though he may not."),
                    Text::tr("Keep the last direction in the state, and skip the move that reverses it.")};
            },
            [](const Problem& problem) { return problem.rules.turns && !problem.rules.turns->back; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.turns->back = true; });
            }},
    Mistake{
        "slides-ignored",
        [](const Words& words) -> Advice {
            return {
                Text::tr("The hero stops on each %1, though he must slide on.").arg(words.of(&Piece::slide)),
                Text::tr("On such a cell, try only the same direction again, unless it is blocked.")};
        },
        [](const Problem& problem) { return flawed::has(problem, &Piece::slide); },
        [](const Level& map, Ties&) {
            return flawed::readingPieces(map, [](Piece& piece) { piece.slide = false; });
        }},
    Mistake{"one-way-between-floors",
            [](const Words&) -> Advice {
                return {Text::tr("The hero changes floors in only one of the two directions."),
                        Text::tr("Check that the direction table has both +1 and -1 for the floor.")};
            },
            movesBy<Move::By::Vertical>, flawed::withFalseRule<leadsToEarlierFloor>},
    Mistake{"lifts-ignored",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 is taken for floor, so the hero stays on his own floor.")
                            .arg(words.of(&Piece::lift)),
                        Text::tr("When a step lands on one, change the floor before you queue the cell.")};
            },
            [](const Problem& problem) { return flawed::has(problem, &Piece::lift); },
            [](const Level& map, Ties&) {
                return flawed::readingPieces(map, [](Piece& piece) { piece.lift = false; });
            }},
    Mistake{"start-on-wall-refused",
            [](const Words&) -> Advice {
                return {Text::tr("A wall on the start ends the search, though it does not matter."),
                        Text::tr("Queue the start without testing its cell.")};
            },
            [](const Problem& problem) { return problem.rules.startsOnWalls; },
            [](const Level& map, Ties&) {
                return flawed::reading(map, [](Level& read) { read.rules.startsOnWalls = false; });
            }},
    Mistake{"row-read-first",
            [](const Words&) -> Advice {
                return {Text::tr("An end is read as a row and a column, though its column comes first."),
                        Text::tr("Swap the two numbers as you read them.")};
            },
            [](const Problem& problem) { return problem.axes == "cr"; }, withAxesSwapped},
};

} // namespace

std::span<const Mistake> moveMistakes() {
    return moveCatalogue;
}

} // namespace dunzou
