#include "solver/problems/answers.h"

#include "solver/search/routes.h"
#include "solver/text/verdict_text.h"

namespace dunzou {

Solution solveFor(const Problem& problem, const Terrain& terrain, const SearchOptions& options) {
    if (terrain.fault())
        throw Diagnostic{{}, describeFault(terrain)};
    if (problem.output.statesRoute())
        return solve(terrain, options);
    return problem.output.states(Slot::Cost) ? solveForScore(terrain, options)
                                             : solveForDamage(terrain, options);
}

void writeAnswer(const Problem& problem, const Terrain& terrain, const Solution& solution, int caseNumber,
                 TextSink& out) {
    if (solution.status == Status::Incomplete)
        out << "incomplete\n";
    else
        writeRoute(problem.output, terrain, solution.status == Status::Solved ? &solution.route : nullptr,
                   caseNumber, out);
}

bool answerCase(const Problem& problem, const Level& map, int caseNumber, TextSink& out,
                const std::stop_token& stop) {
    const Terrain terrain(map, stop);
    const Solution solution = solveFor(problem, terrain, {stop});
    writeAnswer(problem, terrain, solution, caseNumber, out);
    return solution.status != Status::Incomplete;
}

std::string judgeOutput(const Cases& cases, const Problem& problem, const std::stop_token& stop) {
    return TextSink::collect([&](TextSink& out) {
        for (int number = 0; const LevelPointer& map : cases) {
            if (!answerCase(problem, *map, ++number, out, stop))
                throw MemoryBoundReached();
        }
    });
}

} // namespace dunzou
