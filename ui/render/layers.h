#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// Draws one layer of a picture. The canvas, the overview and exported figures all use the same ones.
using Layer = void (*)(const Surface& surface, const Picture& picture);

/// From the bottom up.
[[nodiscard]] std::span<const Layer> allLayers();
void paintAllLayers(const Surface& surface, const Picture& picture);

/// A whole floor in a box of a few dozen pixels, with any search and a dot for each end. O(pixels).
void paintMiniature(QPainter& painter, QRect box, const Picture& picture, const Theme& theme, int floor = 0);

} // namespace dunzou::ui
