#pragma once

#include "solver/judge/drafting/draft.h"

namespace dunzou {

/// Guesses what is printed with a route and without, from the output of a sample that has this many cases.
void guessSentences(const QString& output, int cases, ProblemDraft& draft);

} // namespace dunzou
