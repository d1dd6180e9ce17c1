#pragma once

#include "solver/judge/drafting/draft.h"

#include <stop_token>

namespace dunzou {

/// One way to understand a sample.
struct Interpretation {
    /// Its ranges reach no higher than the sample, and it makes each promise that the sample suggests, so
    /// that no test is harder than the statement is known to allow.
    ProblemDraft draft;
    QStringList phrases; ///< What it takes each thing to mean, in a few words.
    bool givesOutput = false;
};

/// Searches the sample's possible layouts and meanings, the most usual first, for a few that give its output.
/// If none does, the result is the most usual one alone. It is empty if the input is not cases of numbers and
/// a grid. Throws Cancelled.
[[nodiscard]] std::vector<Interpretation> interpretSample(const QString& input, const QString& output,
                                                          const std::stop_token& stop = {});

} // namespace dunzou
