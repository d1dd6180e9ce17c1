#pragma once

#include <QString>

#include <vector>

namespace dunzou::bench {

/// A source with one small change.
struct Mutant {
    int line = 0; ///< From 1.
    QString change;
    QString source;
};

/// Changes each operator, constant, array size and integer array's type of a C source, and drops each
/// statement. It relies on the layout that clang-format gives. Not every mutant compiles, or is wrong.
[[nodiscard]] std::vector<Mutant> mutantsOf(const QString& source);

} // namespace dunzou::bench
