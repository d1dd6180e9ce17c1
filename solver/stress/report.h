#pragma once

#include "solver/stress/slips.h"

namespace dunzou {

/// The most that any run took.
struct Cost {
    Duration slowest{};
    Size slowestSize; ///< Of that run's largest map.
    std::int64_t slowestCases = 0;
    std::int64_t peakMemory = 0;

    void add(const Trial& trial);
    [[nodiscard]] QString describe() const;
    /// What a judge would likely refuse.
    [[nodiscard]] QStringList warnings(const Problem& problem, int slowness) const;
};

/// All that a test of a program has found.
struct Report {
    QString headline;
    std::optional<Trial> failure; ///< On the smallest input found.
    std::optional<Cause> cause;
    std::optional<CrashSite> site;
    std::vector<Remark> compilerWarnings;
    QStringList notes;
    std::int64_t casesPassed = 0;
    bool reachedLargest = false;
    Cost cost;

    /// For people, the most useful first.
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] QString summary() const { return lines().join('\n'); }
};

} // namespace dunzou
