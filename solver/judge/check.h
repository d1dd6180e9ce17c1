#pragma once

#include "solver/judge/output_check.h"
#include "solver/problems/problem.h"

namespace dunzou {

/// Judges a program's output. Any optimal route is accepted, by replaying it. Throws MemoryBoundReached if
/// the right answer cannot be found.
[[nodiscard]] Verdict checkOutput(const Cases& cases, const Problem& problem, std::string_view output,
                                  const std::stop_token& stop = {});

/// The damage or the seconds that an output states for each case, with -1 for no route and 0 for a
/// bare yes; right or not.
[[nodiscard]] std::vector<std::int64_t> statedAnswers(const Problem& problem, std::string_view output);

/// The first step of a legal route after which the best score can no longer be made. O(log steps) searches.
[[nodiscard]] Position firstStepAstray(const Level& map, const Route& route,
                                       const std::stop_token& stop = {});

} // namespace dunzou
