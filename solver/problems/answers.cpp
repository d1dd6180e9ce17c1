#include "solver/problems/answers.h"

#include "solver/analysis/walker.h"
#include "solver/search/routes.h"

#include <algorithm>

namespace dunzou {
namespace {

/// Being thrown by a portal is no move.
std::string lettersOf(const Terrain& terrain, const Path& path) {
    std::string letters;
    for (std::size_t i = 1; i < path.size(); i += terrain.twinOf(path[i]) ? 2 : 1)
        letters += moveLetters[std::ranges::find(moves, path[i] - path[i - 1]) - moves.begin()];
    return letters;
}

void writeTimeline(const Problem::Output& output, const Terrain& terrain, const Path& path, TextSink& out) {
    Walker walker(terrain, terrain.heroOn(path.front()));
    SlotValues values;
    for (const Position to : std::span(path).subspan(1)) {
        walker.stepTo(to, [&](const WalkEvent& event) {
            if (!event.isStep() && event.type != WalkEvent::Type::Fight)
                return;
            values[Slot::Second] = event.second;
            values[Slot::FromRow] = event.source.row;
            values[Slot::FromColumn] = event.source.column;
            values[Slot::Row] = event.at.row;
            values[Slot::Column] = event.at.column;
            (event.isStep() ? output.move : output.fight).write(values, out);
        });
    }
}

} // namespace

Solution solveFor(const Problem& problem, const Terrain& terrain, const SearchOptions& options) {
    const bool needsRoute = problem.output.states(Slot::Cost) || problem.output.statesRoute();
    return needsRoute ? solve(terrain, options) : solveForDamage(terrain, options);
}

void writeAnswer(const Problem& problem, const Terrain& terrain, const Solution& solution, int caseNumber,
                 TextSink& out) {
    const Problem::Output& output = problem.output;
    if (solution.status == Status::Incomplete || (solution.status != Status::Solved && !output.none)) {
        out << (solution.status == Status::Incomplete ? "incomplete\n" : "-1\n");
        return;
    }
    const auto& [score, path] = solution.route;
    const std::string letters = output.states(Slot::Moves) ? lettersOf(terrain, path) : std::string();
    SlotValues values{.moves = letters};
    values[Slot::Case] = caseNumber;
    values[Slot::Cost] = score.seconds;
    values[Slot::Damage] = score.damage;
    for (const LineTemplate& line : solution.status == Status::Solved ? output.found : *output.none) {
        if (line.isOnly(Slot::Timeline))
            writeTimeline(output, terrain, path, out);
        else
            line.write(values, out);
    }
}

std::string judgeOutput(const Cases& cases, const Problem& problem, const std::stop_token& stop) {
    return TextSink::collect([&](TextSink& out) {
        for (int number = 0; const LevelPointer& map : cases) {
            const Terrain terrain(*map, stop);
            writeAnswer(problem, terrain, solveFor(problem, terrain, {stop}), ++number, out);
        }
    });
}

} // namespace dunzou
