#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

#include <QPainterPath>

namespace dunzou::ui {

/// The route with its direction and the cost of each hit and fight, and the rival and the pinned route beside
/// it.
void paintRoutes(const Surface& surface, const Picture& picture);

void paintWaits(const Surface& surface, const Picture& picture);

/// Whether the route walks over the cell, so that a figure on it is drawn with the route.
[[nodiscard]] inline bool isLeftToRouteLayer(const Surface& surface, const Picture& picture, Position at) {
    return surface.showsDetail() && picture.route && !picture.routeIsStale &&
           picture.route->cells().contains(at) && at != picture.route->at(0);
}

/// A bow from one cell to another, for a link that is no walk. It stops this many cells short of their
/// centres.
[[nodiscard]] QPainterPath arcBetween(const Surface& surface, Position from, Position to,
                                      double clearance = 0.4);

} // namespace dunzou::ui
