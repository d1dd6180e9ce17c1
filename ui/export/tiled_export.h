#pragma once

#include "solver/io/files/destination.h"
#include "ui/render/drawn_route.h"

namespace dunzou::ui {

/// The picture for a Tiled map's tileset, as a PNG, with the pieces as the editor draws them.
[[nodiscard]] QByteArray drawnTileSheet(const Legend& legend);

/// Throws WriteError. The route may be null.
void writeTiledMap(const LevelPointer& map, const RoutePointer& route, Format format,
                   const Destination& destination);

} // namespace dunzou::ui
