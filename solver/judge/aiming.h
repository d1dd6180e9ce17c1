#pragma once

#include "solver/analysis/random.h"
#include "solver/judge/mistakes.h"

namespace dunzou {

/// A known mistake that shows on a problem.
struct Target {
    const Mistake* mistake;
    LevelPointer witness; ///< A legal map on which it fails.
    bool isFirm;          ///< It does so however ties are broken.

    /// As firmly as by the witness.
    [[nodiscard]] bool isCaughtBy(const Cases& cases, const Problem& problem) const;
};

/// The mistakes of the problem's mechanics for which a search of small maps finds a witness; always the same.
/// The first call for a problem may take a second.
[[nodiscard]] const std::vector<Target>& targetsOf(const Problem& problem);

/// A legal map on which the mistake fails. It is found by chance where the mistake shows often enough, and
/// otherwise grown from the witness.
[[nodiscard]] Level aimedCase(const Target& target, const Problem& problem, Random& random);

/// As many of `wanted` cases as one of the problem's files may hold.
[[nodiscard]] int casesPerFile(const Problem& problem, int wanted);

/// The cases in as few files as the problem allows. One that it wants fuller has its last case repeated.
[[nodiscard]] std::vector<Cases> filesOf(const Cases& cases, const Problem& problem);

[[nodiscard]] std::size_t cellsIn(const Cases& cases);
/// Requires a case.
[[nodiscard]] Size largestIn(const Cases& cases);

/// The most that a file may hold, or a hundred where the problem does not say.
[[nodiscard]] int mostCasesOf(const Problem& problem);

} // namespace dunzou
