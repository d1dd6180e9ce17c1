#pragma once

#include "solver/judge/drafting/sample_layouts.h"

#include <functional>

namespace dunzou {

/// A draft that is part of the way through the questions about a sample.
struct PartialDraft {
    ProblemDraft draft;
    QStringList phrases; ///< What has been decided, in a few words each.
    /// How unusual those decisions are among judges' problems. Two points stand for about half as common.
    int oddness = 0;
    int question = 0; ///< The next to be answered.
};

/// The ways to answer the draft's next question: what its numbers mean, where its ends are, what each symbol
/// is, and what is added to the answer. Nothing once they are all answered.
[[nodiscard]] std::optional<std::vector<PartialDraft>> answersFor(const PartialDraft& partial,
                                                                  const SampleLayout& layout);

} // namespace dunzou
