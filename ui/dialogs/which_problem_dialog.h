#pragma once

#include "solver/io/formats/map_file.h"

class QWidget;

namespace dunzou::ui {

/// Reads one and the same text, on any thread.
using Reader = std::function<ReadResult(const ReadOptions&)>;

/// Asks which of the formats a text is meant in, showing its first case as each would have it. Null for
/// Cancel.
[[nodiscard]] Format askWhichProblem(QWidget* parent, const QString& name, const std::vector<Format>& choices,
                                     const Reader& read);

} // namespace dunzou::ui
