#include "solver/stress/other_problems.h"

#include "solver/judge/aiming.h"
#include "solver/judge/check.h"
#include "solver/judge/furnishing.h"
#include "solver/judge/generate.h"
#include "solver/problems/catalogue.h"

namespace dunzou {
namespace {

/// On most tiny maps the pieces make no difference, and programs for many problems give the same answer.
Cases tinyCase(const Problem& problem, bool piecesMustMatter, Random& random, const std::stop_token& stop) {
    constexpr int mostTries = 60;
    Cases cases;
    for (int tries = 0; tries < mostTries; ++tries) {
        cases = generateIfPossible(
            {.problem = &problem, .style = tries % 2 == 0 ? Style::Maze : Style::Mixed, .longestSide = 6},
            random, stop);
        if (cases.empty() || !piecesMustMatter)
            break;
        Level empty = *cases.front();
        for (const Position at : empty.cells.positions())
            empty.cells[at] = furnishing::isEnd(empty, at) ? empty.cells[at] : empty.legend.floor();
        const Solution solution = solve(*cases.front());
        if (solution.route.score != solve(empty).route.score &&
            (solution.status == Status::Solved || tries > mostTries / 2))
            break;
    }
    return cases;
}

/// How many of `casesTried` tiny cases it solves, or 0 as soon as that cannot be `least`. The first case is
/// all floor. A program that always gives the same answer has solved none.
int casesSolved(const Contestant& contestant, const Referee& referee, int casesTried, int least,
                Random& random) {
    const Problem& problem = *referee.problem;
    // A program that is given another problem's input often hangs, or asks for all the memory.
    const Duration time(contestant.slowness() == 1 ? 0.1 : 1);
    const Limits limits{.cpu = time, .idle = 3 * time, .memory = referee.memoryLimit, .output = 1 << 16};
    std::set<std::vector<std::int64_t>> answers;
    int solved = 0;
    for (int tried = 0; tried < casesTried; ++tried) {
        if (solved + casesTried - tried < least)
            return 0;
        const Cases cases =
            tried == 0 ? generateIfPossible(extremeRecipe(problem, Extreme::Open, middlingOf(problem, 4)),
                                            random, referee.stop)
                       : tinyCase(problem, tried % 2 == 1, random, referee.stop);
        const Trial trial = cases.empty() ? Trial{.outcome = Trial::Outcome::WrongAnswer}
                                          : referee.run(contestant, filesOf(cases, problem).front(), limits);
        if (!trial.failed()) {
            ++solved;
            answers.insert(statedAnswers(problem, trial.actual));
        }
    }
    return (answers.size() > 1 || casesTried == 1) && solved >= least ? solved : 0;
}

} // namespace

std::vector<const Problem*> problemsSolvedInstead(const Contestant& contestant, const Referee& referee,
                                                  Random& random) {
    if (casesSolved(contestant, referee, 12, 4, random) > 0)
        return {};
    std::map<int, std::vector<const Problem*>> bySolved{{0, {}}};
    for (const Problem* problem : allProblems()) {
        Referee other = referee;
        other.problem = problem;
        try {
            if (problem->id() == referee.problem->id() || casesSolved(contestant, other, 1, 1, random) == 0)
                continue;
            // The program is being tested because it has a bug, so it need not solve them all.
            if (const int solved = casesSolved(contestant, other, 32, 22, random); solved > 0)
                bySolved[solved].push_back(problem);
        } catch (const CannotRun&) {
            continue; // That problem's output is no part of the test that was asked for.
        }
    }
    return bySolved.rbegin()->second;
}

} // namespace dunzou
