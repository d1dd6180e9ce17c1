#pragma once

#include "solver/judge/mistakes.h"
#include "solver/judge/random.h"

namespace dunzou {

/// A legal map on which the mistake fails. It is found by chance where the mistake shows often enough, and
/// otherwise grown from the mistake's witness.
[[nodiscard]] Map aimedCase(const Mistake& mistake, Random& random);

struct PackedTest {
    QString title;
    Cases cases;
};

/// A legal test set that every catalogued mistake fails.
[[nodiscard]] std::vector<PackedTest> buildPack(Format format, Random& random,
                                                const std::stop_token& stop = {});

/// Writes `1.in`, `1.out`, … and `README.md` into the folder, and gives the README's text: a table of which
/// test catches which mistake. Throws a Diagnostic if the folder holds tests already or cannot be written.
QString writePack(const std::vector<PackedTest>& tests, Format format, const QString& folder);

} // namespace dunzou
