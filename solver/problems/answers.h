#pragma once

#include "solver/problems/problem.h"
#include "solver/search/solve.h"
#include "solver/search/terrain.h"

/// What a judge's program prints.
namespace dunzou {

/// Does as little as the problem's output needs; the path may be left empty.
[[nodiscard]] Solution solveFor(const Problem& problem, const Terrain& terrain,
                                const SearchOptions& options = {});

/// An incomplete solution gives the word `incomplete`.
void writeAnswer(const Problem& problem, const Terrain& terrain, const Solution& solution, int caseNumber,
                 TextSink& out);

/// Solves the case and writes its answer. False if that is incomplete.
bool answerCase(const Problem& problem, const Level& map, int caseNumber, TextSink& out,
                const std::stop_token& stop = {});

/// The output for all the cases. Throws MemoryBoundReached if any answer is incomplete.
[[nodiscard]] std::string judgeOutput(const Cases& cases, const Problem& problem,
                                      const std::stop_token& stop = {});

} // namespace dunzou
