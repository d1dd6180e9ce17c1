#pragma once

#include "solver/judge/coverage.h"
#include "solver/judge/mistaken_search.h"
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
    std::optional<MistakenSearch> mistakenSearch; ///< What the cause does on the failure's case.
    std::vector<const Problem*> solvedInstead;    ///< The problems that the program seems to be meant for.
    std::optional<CrashSite> site;
    std::vector<Remark> compilerWarnings;
    QStringList notes;
    std::int64_t casesPassed = 0;
    Coverage coverage; ///< Of the cases that passed.
    bool triedEveryKind = false;
    Cost cost;

    /// For people, the most useful first.
    [[nodiscard]] QStringList lines() const;
    [[nodiscard]] QString summary() const { return lines().join('\n'); }
};

} // namespace dunzou
