#pragma once

#include "solver/judge/mistakes.h"
#include "solver/judge/random.h"

namespace dunzou {

/// A known mistake that shows on a problem.
struct Target {
    const Mistake* mistake;
    LevelPointer witness; ///< A legal map on which it fails; in any order of moves, if one was found.
};

/// The mistakes of the problem's mechanics for which a search of small maps finds a witness; always the same.
/// The first call for a problem may take a second.
[[nodiscard]] const std::vector<Target>& targetsOf(const Problem& problem);

/// A legal map on which the mistake fails. It is found by chance where the mistake shows often enough, and
/// otherwise grown from the witness.
[[nodiscard]] Level aimedCase(const Target& target, const Problem& problem, Random& random);

/// As many of `wanted` cases as one of the problem's files may hold.
[[nodiscard]] int casesPerFile(const Problem& problem, int wanted);

struct PackedTest {
    QString title;
    Cases cases;
};

/// A legal test set that every catalogued mistake fails.
[[nodiscard]] std::vector<PackedTest> buildPack(const Problem& problem, Random& random,
                                                const std::stop_token& stop = {});

/// Writes `1.in`, `1.out`, … and `README.md` into the folder, and gives the README's text: a table of which
/// test catches which mistake. Throws a Diagnostic if the folder holds tests already or cannot be written.
QString writePack(const std::vector<PackedTest>& tests, const Problem& problem, const QString& folder);

} // namespace dunzou
