#pragma once

#include "solver/stress/report.h"

namespace dunzou {

struct StressOptions {
    std::uint64_t seed = 1;
    /// For the search. Without one, it goes on for 5 s, and then until every kind of case has been tried.
    std::optional<Duration> budget;
    Duration shrinkBudget{4};
    std::optional<int> rounds; ///< Stops after going through the TestPlan this many times.
    Progress progress;
};

/// Looks for a small legal input on which the program fails, and for the reason. Throws CannotRun and
/// Cancelled, and a Diagnostic if no map keeps the problem's promises.
[[nodiscard]] Report stress(Contestant& contestant, const Referee& referee,
                            const StressOptions& options = {});

/// Runs it on these cases alone. Throws CannotRun and Cancelled.
[[nodiscard]] Report retest(Contestant& contestant, const Referee& referee, const Cases& cases);

} // namespace dunzou
