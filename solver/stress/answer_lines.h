#pragma once

#include "solver/problems/problem.h"

namespace dunzou {

struct AnswerLine {
    std::string_view text; ///< Without the white space at its end.
    int number = 0;        ///< From 1.
};

/// Every line of an output, but for blank ones at its end. They point into the output.
[[nodiscard]] std::vector<AnswerLine> linesOf(std::string_view output);

/// Those on which all right outputs agree, which leaves out the lines of a route.
[[nodiscard]] std::vector<AnswerLine> answerLinesOf(std::string_view output, const Problem& problem);

} // namespace dunzou
