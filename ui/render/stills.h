#pragma once

#include "solver/io/formats/map_file.h"

/// The pictures that go into other programs' files, as PNG. The editor draws them itself, and the command
/// line has `dunzou-draw` do it.
namespace dunzou::ui {

/// Lets a program draw where there is no display. Call it before the application is made.
void drawWithoutDisplay();

/// For the tileset of a Tiled map.
[[nodiscard]] TilePictures drawTiles(const Legend& legend);

/// For a problem's statement: the map, with a best route if it has one. It takes a search, so the map should
/// be small.
[[nodiscard]] QByteArray drawSample(const LevelPointer& map);

} // namespace dunzou::ui
