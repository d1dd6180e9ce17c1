#pragma once

#include "solver/analysis/tuning/tune.h"

#include <QString>

namespace dunzou {

/// "6 to 8 damage · 60 s".
[[nodiscard]] QString describe(const Targets& targets, Unit unit);

/// "add Fort at (3,4)".
[[nodiscard]] QString describe(const Change& change, const Level& level);

/// "1 change" or "3 changes".
[[nodiscard]] QString changeCount(std::size_t count);

/// Why there is no proposal, and how near the search came, in a sentence or two.
[[nodiscard]] QString describeFailure(const Tuning& tuning, const Targets& targets, const Level& level);

} // namespace dunzou
