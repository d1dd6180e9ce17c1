#pragma once

#include "solver/rules/progress.h"
#include "ui/solving/answers.h"

namespace dunzou::ui {

/// A line for each level. Solves those that have no answer yet.
[[nodiscard]] std::string difficultyCsv(std::vector<Answers::Entry> levels, const std::stop_token& stop,
                                        const Progress& progress);

} // namespace dunzou::ui
