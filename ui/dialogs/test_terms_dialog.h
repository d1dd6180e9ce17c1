#pragma once

#include "ui/solving/finding.h"

#include <optional>

class QWidget;

namespace dunzou::ui {

[[nodiscard]] std::optional<TestTerms> askForTerms(QWidget* parent, const TestTerms& terms);

} // namespace dunzou::ui
