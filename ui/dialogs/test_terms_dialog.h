#pragma once

#include "solver/stress/process.h"

#include <optional>

class QWidget;

namespace dunzou::ui {

/// What a program is judged by, beside its problem.
struct TestTerms {
    std::optional<Seconds> timeLimit;
    std::int64_t memoryLimit = defaultMemoryLimit;
    QString reference;

    /// Those that are not the usual ones, in a few words.
    [[nodiscard]] QString describe() const;
};

[[nodiscard]] std::optional<TestTerms> askForTerms(QWidget* parent, const TestTerms& terms);

} // namespace dunzou::ui
