#pragma once

#include "solver/io/formats/map_file.h"

class QWidget;

namespace dunzou::ui {

/// Asks for a size and an anchor, with a preview of what would be cut, and gives the resized map.
[[nodiscard]] std::optional<Level> askForResize(QWidget* parent, const LevelPointer& map);

} // namespace dunzou::ui
