#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// The route with its direction and the cost of each hit and fight, and the rival route beside it.
void paintRoutes(const Surface& surface, const Picture& picture);

/// Whether the cell holds a piece that the route walks over, and that so is drawn with the route.
[[nodiscard]] inline bool isLeftToRouteLayer(const Picture& picture, Position at) {
    const Cell cell = picture.map->cells[at];
    return picture.route && !picture.routeIsStale && picture.route->cells().contains(at) &&
           at != picture.route->at(0) && (isMonster(cell) || isTower(cell));
}

} // namespace dunzou::ui
