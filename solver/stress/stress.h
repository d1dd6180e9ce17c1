#pragma once

#include "solver/stress/report.h"

namespace dunzou {

struct StressOptions {
    std::uint64_t seed = 1;
    Duration budget{5}; ///< For the search.
    Duration shrinkBudget{4};
    std::optional<int> rounds; ///< Stops after this many rounds of small and large cases.
    Progress progress;
};

/// Looks for a small legal input on which the program fails, and for the reason. Throws CannotRun and
/// Cancelled, and a Diagnostic if no map keeps the problem's promises.
[[nodiscard]] Report stress(Contestant& contestant, const Referee& referee,
                            const StressOptions& options = {});

/// Runs it on these cases alone. Throws CannotRun and Cancelled.
[[nodiscard]] Report retest(Contestant& contestant, const Referee& referee, const Cases& cases);

} // namespace dunzou
