#pragma once

#include "solver/problems/problem.h"

namespace dunzou {

/// Makes a failing input small: fewer cases, then fewer floors, rows and columns, then plainer cells and a
/// lower gauge, until no single such change keeps it failing or `isOutOfTime` says so. Every candidate is
/// legal for the problem's judge.
[[nodiscard]] Cases shrink(Cases failing, const Problem& problem,
                           const std::function<bool(const Cases&)>& stillFails,
                           const std::function<bool()>& isOutOfTime);

} // namespace dunzou
