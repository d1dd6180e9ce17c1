#pragma once

#include "solver/io/files/destination.h"
#include "ui/render/drawn_route.h"

namespace dunzou::ui {

/// Throws WriteError. The route may be null.
void writeTiledMap(const LevelPointer& map, const RoutePointer& route, Format format,
                   const Destination& destination);

} // namespace dunzou::ui
