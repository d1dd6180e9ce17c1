// Mistakes about what a step costs, where a route begins and ends, and what is added to the answer.

#include "solver/judge/mistakes.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using enum Mistake::Nature;
using namespace flawed;

bool fights(const Piece& piece) {
    return piece.fight > 0 && !piece.wall;
}

bool hasFights(const Problem& problem) {
    return has(problem, fights);
}

bool hasOwnCost(const Piece& piece) {
    return piece.cost != 1 && !piece.wall;
}

bool hasCosts(const Problem& problem) {
    return has(problem, hasOwnCost);
}

bool allowsSeveral(const Problem& problem, bool Piece::* trait) {
    return std::ranges::any_of(problem.counts, [&](const auto& entry) {
        return problem.legend()[entry.first].*trait && entry.second.most > 1;
    });
}

Attempt fewestMoves(const Level& map, Ties& ties) {
    return visitingOnce(map, ties, QueueOrder::FirstIn);
}

enum class Kept { First, Last, FirstOfLastRow };

/// As a program does that stops looking, or overwrites one variable while it reads, or does both.
template <bool Piece::* trait, Kept kept>
Attempt keepingOnlyOne(const Level& map, Ties& /*ties*/) {
    return reading(map, [](Level& read) {
        std::optional<Position> held;
        for (const Position at : read.cells.positions()) {
            if (!(read.pieceAt(at).*trait))
                continue;
            const bool replaces =
                !held || kept == Kept::Last || (kept == Kept::FirstOfLastRow && held->row != at.row);
            if (const auto dropped = replaces ? std::exchange(held, at) : at)
                read.cells[*dropped] = read.legend.floor();
        }
    });
}

template <Kept kept>
constexpr Mistake oneStart{
    "one-start",
    [](const Words& words) -> Advice {
        return {Text::tr("Only one %1 is kept, but there may be several.").arg(words.of(&Piece::start)),
                Text::tr("Put every one of them into the queue before the search begins.")};
    },
    [](const Problem& problem) { return allowsSeveral(problem, &Piece::start); },
    keepingOnlyOne<&Piece::start, kept>};

template <Kept kept>
constexpr Mistake oneGoal{
    "one-goal",
    [](const Words& words) -> Advice {
        return {Text::tr("Only one %1 is kept, but there may be several.").arg(words.of(&Piece::goal)),
                Text::tr("Test each cell's symbol, in place of comparing it with one saved position.")};
    },
    [](const Problem& problem) { return allowsSeveral(problem, &Piece::goal); },
    keepingOnlyOne<&Piece::goal, kept>};

template <Kept kept>
constexpr Mistake oneFire{
    "one-fire",
    [](const Words& words) -> Advice {
        return {Text::tr("Only one %1 is kept, but there may be several.").arg(words.of(&Piece::fire)),
                Text::tr("Put every one of them into the queue before the search begins.")};
    },
    [](const Problem& problem) { return has(problem, &Piece::fire); }, keepingOnlyOne<&Piece::fire, kept>};

Attempt shortRouteBuffer(const Level& map, Ties& /*ties*/) {
    constexpr int capacity = 10'000;
    Solution solution = solve(map);
    if (Route& route = solution.route; route.score.seconds > capacity)
        route.path.resize(std::max<std::size_t>(route.path.size() * capacity / route.score.seconds, 1));
    return {map, solution};
}

Attempt goalNotFought(const Level& map, Ties& /*ties*/) {
    return reading(map, [](Level& read) {
        if (read.goal && fights(read.pieceAt(*read.goal)))
            read.cells[*read.goal] = read.legend.floor();
    });
}

constexpr std::array stepCatalogue{
    Mistake{"bfs-ignores-fights",
            [](const Words& words) -> Advice {
                return {
                    Text::tr("Plain BFS finds the fewest moves, but fighting each %1 takes extra time.")
                        .arg(words.of(fights)),
                    Text::tr(
                        "Use a priority queue that gives the least time first, as in Dijkstra's algorithm.")};
            },
            hasFights, fewestMoves, DependsOnTies},
    Mistake{
        "fights-not-counted",
        [](const Words& words) -> Advice {
            return {Text::tr("Each %1 is taken for floor, so no fight takes any time.").arg(words.of(fights)),
                    Text::tr("Add the seconds of the fight whenever the hero steps onto its cell.")};
        },
        hasFights,
        [](const Level& map, Ties&) { return readingPieces(map, [](Piece& piece) { piece.fight = 0; }); }},
    Mistake{"goal-not-fought",
            [](const Words& words) -> Advice {
                return {
                    Text::tr("The %1 on the goal is not fought, though it must be.").arg(words.of(fights)),
                    Text::tr("Add a cell's fight before you test whether it is the goal.")};
            },
            hasFights, goalNotFought},
    Mistake{"monsters-block",
            [](const Words& words) -> Advice {
                return {Text::tr("Each %1 blocks the way, though it can be fought.").arg(words.of(fights)),
                        Text::tr("Let the hero enter its cell, and add the seconds of the fight.")};
            },
            hasFights,
            [](const Level& map, Ties&) {
                return readingPieces(map, [](Piece& piece) { piece.wall = piece.wall || fights(piece); });
            }},
    Mistake{"short-route-buffer",
            [](const Words&) -> Advice {
                return {Text::tr("The route is kept in 10,000 entries, but a legal one can take far longer."),
                        Text::tr("Keep each cell's predecessor, and work out the seconds as you print.")};
            },
            [](const Problem& problem) { return problem.output.statesRoute(); }, shortRouteBuffer, Overflows},
    Mistake{
        "bfs-ignores-costs",
        [](const Words& words) -> Advice {
            return {
                Text::tr("Plain BFS finds the fewest moves, but a move onto any %1 has a cost of its own.")
                    .arg(words.of(hasOwnCost)),
                Text::tr(
                    "Use a priority queue that gives the least total first, as in Dijkstra's algorithm.")};
        },
        [](const Problem& problem) { return hasCosts(problem) && !hasFights(problem); }, fewestMoves,
        DependsOnTies},
    Mistake{"costs-not-counted",
            [](const Words& words) -> Advice {
                return {Text::tr("Every move is counted as 1, though one onto any %1 has a cost of its own.")
                            .arg(words.of(hasOwnCost)),
                        Text::tr("Add what the entered cell costs, in place of 1.")};
            },
            hasCosts,
            [](const Level& map, Ties&) { return readingPieces(map, [](Piece& piece) { piece.cost = 1; }); }},
    Mistake{
        "depth-first",
        [](const Words&) -> Advice {
            return {
                Text::tr("Depth-first search stops at the first route, which need not be the shortest."),
                Text::tr(
                    "Use a queue in place of the stack or the recursion, so that nearer cells come first.")};
        },
        [](const Problem& problem) {
            return !hasCosts(problem) && !hasFights(problem) && !has(problem, &Piece::tower) &&
                   !has(problem, &Piece::door) && !has(problem, &Piece::drain) &&
                   !has(problem, &Piece::collect) &&
                   !has(problem, [](const Piece& piece) { return !piece.open.empty(); }) &&
                   !problem.output.acceptsAnyRoute;
        },
        [](const Level& map, Ties& ties) { return visitingOnce(map, ties, QueueOrder::LastIn); },
        DependsOnTies},
    Mistake{"start-not-counted",
            [](const Words&) -> Advice {
                return {Text::tr("The start's own cell is left out of the answer."),
                        Text::tr("Begin the search with what the start's cell counts, not with 0.")};
            },
            [](const Problem& problem) { return problem.rules.startCosts; },
            [](const Level& map, Ties&) {
                return reading(map, [](Level& read) { read.rules.startCosts = false; });
            }},
    Mistake{"extra-not-counted",
            [](const Words&) -> Advice {
                return {Text::tr("The last step, such as the one out of the map, is left out of the answer."),
                        Text::tr("Add that step to the distance before you print it.")};
            },
            [](const Problem& problem) { return problem.rules.extraSeconds > 0; },
            [](const Level& map, Ties&) {
                return reading(map, [](Level& read) { read.rules.extraSeconds = 0; });
            }},
    oneStart<Kept::Last>,
    oneStart<Kept::First>,
    oneStart<Kept::FirstOfLastRow>,
    oneGoal<Kept::Last>,
    oneGoal<Kept::First>,
    oneFire<Kept::Last>,
    oneFire<Kept::First>,
    Mistake{"limit-off-by-one",
            [](const Words& words) -> Advice {
                return {Text::tr("A route that meets the limit exactly is judged the wrong way."),
                        words.problem().rules.timeLimit->isStrict
                            ? Text::tr("Test the limit with <, not with <=.")
                            : Text::tr("Test the limit with <=, not with <.")};
            },
            [](const Problem& problem) { return problem.rules.timeLimit.has_value(); },
            [](const Level& map, Ties&) {
                return reading(map, [](Level& read) {
                    read.rules.timeLimit->isStrict = !read.rules.timeLimit->isStrict;
                });
            }},
    Mistake{"limit-ignored",
            [](const Words&) -> Advice {
                return {Text::tr("The limit is not checked."),
                        Text::tr("Compare the best answer with the limit before you print it.")};
            },
            [](const Problem& problem) { return problem.rules.timeLimit.has_value(); },
            [](const Level& map, Ties&) {
                return reading(map, [](Level& read) { read.rules.timeLimit.reset(); });
            }},
};

} // namespace

std::span<const Mistake> stepMistakes() {
    return stepCatalogue;
}

} // namespace dunzou
