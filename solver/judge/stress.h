#pragma once

#include "solver/judge/mistakes.h"
#include "solver/judge/trial.h"

namespace dunzou {

struct StressOptions {
    const Problem* problem = nullptr;
    std::uint64_t seed = 1;
    Seconds timeLimit = defaultTimeLimit; ///< For one run.
    Seconds budget{5};                    ///< For the search.
    Seconds shrinkBudget{4};
    std::optional<int> rounds; ///< Stops after this many rounds of small, aimed and largest cases.
    std::stop_token stop;
    Progress progress;
};

struct StressReport {
    std::int64_t casesPassed = 0;
    bool reachedLargest = false;
    std::optional<Trial> failure;   ///< On the smallest input found.
    bool needsEarlierCases = false; ///< The failing case passes on its own.
    const Mistake* likelyMistake = nullptr;

    /// What was found, in a few lines for people.
    [[nodiscard]] QString summary() const;
};

/// Looks for a small legal input on which the program fails. Throws CannotRun and Cancelled, and a
/// Diagnostic if no map keeps the problem's promises.
[[nodiscard]] StressReport stress(const Program& program, const StressOptions& options);

} // namespace dunzou
