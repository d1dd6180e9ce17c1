#pragma once

#include "ui/render/floor_sheet.h"
#include "ui/render/picture.h"
#include "ui/render/surface.h"

/// What figures and handouts share.
namespace dunzou::ui {

inline constexpr int rowNumbersWidth = 34;
inline constexpr int columnNumbersHeight = 20;

[[nodiscard]] QFont fontOf(int pixels, bool bold = false);

/// A map's floors, with room between them for their numbers.
[[nodiscard]] FloorSheet sheetOf(Size map);
/// The height of the floors' numbers beneath the last row of them.
[[nodiscard]] int roomBelowSheet(Size map);

/// Paints each floor in a frame, with its row and column numbers, and its own if there are several. The first
/// floor's top left corner is at the surface's origin.
void paintSheet(const Surface& first, const Picture& picture, const QFont& numbers);

} // namespace dunzou::ui
