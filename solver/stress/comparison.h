#pragma once

#include "solver/stress/trial.h"

namespace dunzou {

/// The expected and the actual output, cut and padded so that their first difference is on the same row.
/// If a space or a tab is what differs, that row shows them as `·` and `→`.
struct Comparison {
    /// Each gets about `mostLines` at the most.
    Comparison(const Trial& trial, int mostLines);

    QStringList expected;
    QStringList actual;
    std::optional<int> row; ///< Nothing if no line is to blame.
    int column = 0;
};

} // namespace dunzou
