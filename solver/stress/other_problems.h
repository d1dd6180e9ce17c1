#pragma once

#include "solver/analysis/random.h"
#include "solver/stress/trial.h"

namespace dunzou {

/// If the program fails on most tiny cases of the referee's problem, these are the other problems whose tiny
/// cases it mostly solves, and no others better. Throws CannotRun and Cancelled.
[[nodiscard]] std::vector<const Problem*> problemsSolvedInstead(const Contestant& contestant,
                                                                const Referee& referee, Random& random);

} // namespace dunzou
