#pragma once

#include "solver/judge/aiming.h"

#include <stop_token>

namespace dunzou {

/// A few small maps that together catch every known mistake, show each small mix, and have answers that
/// change if a piece is taken for another. Each map adds the most to those before it, so a slow program
/// meets its failure early, and a judge that takes one case a file needs few tests.
[[nodiscard]] Cases tellingCases(const Problem& problem, Random& random, const std::stop_token& stop);

} // namespace dunzou
