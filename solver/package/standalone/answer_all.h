#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/package/standalone/input_reader.h"
#include "solver/problems/output_format.cpp"

namespace dunzou {

/// Answers the cases on standard input by `solve(problem, game)`, and gives the exit code.
template <class Solve>
int answerAll(Solve solve) {
    const Problem problem = theProblem();
    const std::string text = readAll(stdin);
    TextSink out;
    try {
        InputReader input(problem, text, false);
        while (const Level* level = input.next()) {
            const Game game(*level);
            const Optional<Route> route = solve(problem, game);
            writeRoute(problem.output, game, route ? &*route : nullptr, input.caseNumber(), out);
        }
        return 0;
    } catch (const InputFault& fault) {
        std::fprintf(stderr, "%s\n", fault.message.c_str());
        return 1;
    }
}

} // namespace dunzou
