#pragma once

#include "solver/formats/map_file.h"

class QWidget;

namespace dunzou::ui {

struct NewMap {
    Map map;
    Format format;
};

/// All floor, with the start and the goal in opposite corners.
[[nodiscard]] Map freshMap(Size size);

[[nodiscard]] std::optional<NewMap> askForNewMap(QWidget* parent);

} // namespace dunzou::ui
