#pragma once

#include "solver/analysis/random.h"
#include "solver/problems/problem.h"

namespace dunzou {

struct PackedTest {
    QString title;
    Cases cases;
};

/// A legal test set that every catalogued mistake fails, with each of the problem's extremes.
[[nodiscard]] std::vector<PackedTest> buildPack(const Problem& problem, Random& random,
                                                const std::stop_token& stop = {});

/// In Markdown: which test catches which mistake, and what each mistake is.
[[nodiscard]] QString catchTable(const std::vector<PackedTest>& tests, const Problem& problem,
                                 const std::stop_token& stop = {});

/// Writes `1.in`, `1.out`, … and `README.md` into the folder, and gives the README's text, which is that
/// table. Throws WriteError if the folder holds tests already or cannot be written, and leaves it as it was.
QString writePack(const std::vector<PackedTest>& tests, const Problem& problem, const QString& folder,
                  const std::stop_token& stop = {});

} // namespace dunzou
