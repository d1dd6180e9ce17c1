#include "ui/export/tiled_export.h"

#include "ui/render/stills.h"

namespace dunzou::ui {

void writeTiledMap(const LevelPointer& map, const RoutePointer& route, Format format,
                   const Destination& destination) {
    Layout layout{.tiled = {.pictures = drawTiles(map->legend)}};
    if (route)
        layout.tiled.route = route->timeline().route().path;
    writeMapFile(destination, {map}, format, layout);
}

} // namespace dunzou::ui
