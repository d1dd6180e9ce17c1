#pragma once

#include "solver/analysis/random.h"
#include "solver/problems/problem.h"

namespace dunzou {

/// Makes some cases. They are made only when their turn comes, since the budget may be spent before.
using Batch = std::function<Cases(Random& random)>;

/// One round of a stress test. In each part the most telling cases come first, because a slow language gets
/// through only a few dozen runs.
struct Round {
    /// The first round's maps are those that are sure to catch each known mistake.
    Round(const Problem& problem, bool isFirst, const std::stop_token& stop);

    std::vector<Batch> small;
    std::vector<Batch> extremes; ///< The longest route, and those of the problem's mechanics.
    std::vector<Batch> large;
};

} // namespace dunzou
