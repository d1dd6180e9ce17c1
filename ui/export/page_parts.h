#pragma once

#include "ui/render/surface.h"

/// What figures and handouts share.
namespace dunzou::ui {

inline constexpr int rowNumbersWidth = 34;
inline constexpr int columnNumbersHeight = 20;

[[nodiscard]] QFont fontOf(int pixels, bool bold = false);

/// A line around the map, and numbers above it and to its left, in the painter's font.
void paintFrameAndNumbers(const Surface& surface);

} // namespace dunzou::ui
