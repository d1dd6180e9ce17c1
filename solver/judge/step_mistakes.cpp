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

bool hasCosts(const Problem& problem) {
    return has(problem, [](const Piece& piece) { return piece.cost != 1 && !piece.wall; });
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
constexpr Mistake oneStart{"one-start",
                           [] { return Text::tr("Only one start is kept, but there may be several."); },
                           [](const Problem& problem) { return allowsSeveral(problem, &Piece::start); },
                           keepingOnlyOne<&Piece::start, kept>};

template <Kept kept>
constexpr Mistake oneGoal{"one-goal",
                          [] { return Text::tr("Only one goal is kept, but there may be several."); },
                          [](const Problem& problem) { return allowsSeveral(problem, &Piece::goal); },
                          keepingOnlyOne<&Piece::goal, kept>};

template <Kept kept>
constexpr Mistake oneFire{
    "one-fire", [] { return Text::tr("Only one fire is kept, but there may be several."); },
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
    Mistake{
        "bfs-ignores-fights",
        [] { return Text::tr("Plain BFS finds the fewest moves, but fights make some moves take longer."); },
        hasFights, fewestMoves, DependsOnTies},
    Mistake{
        "fights-not-counted",
        [] { return Text::tr("Monsters are taken for floor, so no fight takes any time."); }, hasFights,
        [](const Level& map, Ties&) { return readingPieces(map, [](Piece& piece) { piece.fight = 0; }); }},
    Mistake{"goal-not-fought",
            [] { return Text::tr("A monster on the goal is not fought, though it must be."); }, hasFights,
            goalNotFought},
    Mistake{"monsters-block", [] { return Text::tr("Monsters block the way, though they can be fought."); },
            hasFights,
            [](const Level& map, Ties&) {
                return readingPieces(map, [](Piece& piece) { piece.wall = piece.wall || fights(piece); });
            }},
    Mistake{
        "short-route-buffer",
        [] { return Text::tr("The route is kept in 10,000 entries, but a legal one can take far longer."); },
        [](const Problem& problem) { return problem.output.statesRoute(); }, shortRouteBuffer, Overflows},
    Mistake{
        "bfs-ignores-costs",
        [] { return Text::tr("Plain BFS finds the fewest moves, but some cells cost more than others."); },
        [](const Problem& problem) { return hasCosts(problem) && !hasFights(problem); }, fewestMoves,
        DependsOnTies},
    Mistake{"costs-not-counted",
            [] { return Text::tr("Every step is counted as 1, whatever its cell costs."); }, hasCosts,
            [](const Level& map, Ties&) { return readingPieces(map, [](Piece& piece) { piece.cost = 1; }); }},
    Mistake{"depth-first",
            [] {
                return Text::tr(
                    "Depth-first search stops at the first route, which need not be the shortest.");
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
    Mistake{"start-not-counted", [] { return Text::tr("The start's own cell is left out of the answer."); },
            [](const Problem& problem) { return problem.rules.startCosts; },
            [](const Level& map, Ties&) {
                return reading(map, [](Level& read) { read.rules.startCosts = false; });
            }},
    Mistake{
        "extra-not-counted",
        [] { return Text::tr("The last step, such as the one out of the map, is left out of the answer."); },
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
            [] { return Text::tr("A route that takes exactly the time limit is judged the wrong way."); },
            [](const Problem& problem) { return problem.rules.timeLimit.has_value(); },
            [](const Level& map, Ties&) {
                return reading(map, [](Level& read) {
                    read.rules.timeLimit->isStrict = !read.rules.timeLimit->isStrict;
                });
            }},
    Mistake{"limit-ignored", [] { return Text::tr("The time limit is not checked."); },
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
