#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

#include <QPainterPath>

namespace dunzou::ui {

/// The route with its direction, and the rival and the pinned route beside it.
void paintRoutes(const Surface& surface, const Picture& picture);

/// A ring where the hero waits, and where cells are too small for badges, a dot where he is hit.
void paintWaitsAndHits(const Surface& surface, const Picture& picture);

/// A bow from one cell to another, for a link that is no walk. It stops this many cells short of their
/// centres.
[[nodiscard]] QPainterPath arcBetween(const Surface& surface, Position from, Position to,
                                      double clearance = 0.4);

} // namespace dunzou::ui
