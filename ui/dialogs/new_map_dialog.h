#pragma once

#include "solver/io/formats/map_file.h"

class QWidget;

namespace dunzou::ui {

struct NewMap {
    Level map;
    Format format;
};

/// All floor, with its ends far apart. It is in the legend given unless the format is a problem.
[[nodiscard]] Level freshMap(Size size, Format format, const Legend& legend = {});

[[nodiscard]] std::optional<NewMap> askForNewMap(QWidget* parent);

} // namespace dunzou::ui
