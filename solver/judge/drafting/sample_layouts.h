#pragma once

#include "solver/judge/drafting/draft.h"

namespace dunzou {

/// One way to cut a sample into cases of numbers and a grid.
struct SampleLayout {
    /// It has the lines, with the roles of the sides and the range that each number has in the sample.
    ProblemDraft draft;
    std::vector<Grid<Symbol>> grids;
};

/// The plainest come first. There are none if the text is not cases of numbers and a grid whose size they
/// give.
[[nodiscard]] std::vector<SampleLayout> layoutsOf(const QString& input);

} // namespace dunzou
