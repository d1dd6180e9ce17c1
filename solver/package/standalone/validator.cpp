// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/package/standalone/best_route.h"
#include "solver/problems/output_format.cpp"
#include "solver/rules/mechanics/tower_range.h"

namespace dunzou {

void checkPromises(const Problem& problem, const Level& level, const InputReader& input) {
    std::array<std::int64_t, 256> counts{};
    bool hasStart = static_cast<bool>(level.start);
    const Game game(level);
    for (const Position at : level.cells.positions()) {
        const Piece& piece = game.pieceAt(at);
        ++counts[static_cast<unsigned char>(level.cells[at])];
        hasStart = hasStart || piece.start;
        const bool isOnEdge = level.size().hasOnEdge(at);
        if (problem.frame != '\0' && isOnEdge && at != level.goal && !piece.goal)
            input.require(level.cells[at] == problem.frame && at != level.start, "the frame has a gap");
        input.require(!problem.hasGoalOnEdge || isOnEdge || at != level.goal, "the goal is not on the edge");
    }
    input.require(hasStart && (level.start || problem.start.from != Problem::From::Marker),
                  "there is no start");
    input.require(level.goal || problem.goal.from != Problem::From::Marker, "there is no goal");
    input.require(!problem.startsInCorner || level.start == Position(), "the start is not in the corner");
    input.require(!problem.endsDiffer || !level.start || level.start != level.goal,
                  "the start is on the goal");
    input.require(!problem.hasSafeEnds || towersWatchingEnds(level).empty(),
                  "a deadly tower reaches the start or the goal");
    for (const auto& each : problem.pieces) {
        const std::int64_t count = counts[static_cast<unsigned char>(each.first)];
        const auto range = problem.counts.find(each.first);
        input.require(range != problem.counts.end()
                          ? range->second.contains(count)
                          : each.second.portal != Portal::Forced || count == 0 || count == 2,
                      "a symbol occurs too often or too seldom");
    }
    for (const bool isStart : {true, false}) {
        const Optional<Position>& at = isStart ? level.start : level.goal;
        const std::string& allowed = (isStart ? problem.start : problem.goal).allowedUnder;
        input.require(!at || allowed.empty() || allowed.find(level.cells[*at]) != allowed.npos,
                      "the start or the goal is on a piece that is not allowed there");
    }
    input.require(problem.output.none || bestRoute(problem, game), "a route is promised, but there is none");
}

} // namespace dunzou

/// Reads a test on standard input, and exits with 42 if it is legal and 43 if not.
int main() {
    using namespace dunzou;
    const Problem problem = theProblem();
    const std::string text = readAll(stdin);
    try {
        InputReader input(problem, text, true);
        while (const Level* level = input.next())
            checkPromises(problem, *level, input);
        return 42;
    } catch (const InputFault& fault) {
        std::fprintf(stderr, "%s\n", fault.message.c_str());
        return 43;
    }
}
