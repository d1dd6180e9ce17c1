#pragma once

#include "solver/io/formats/map_file.h"

/// The editor's pictures, from the program `dunzou-draw` beside this one. Where that is missing or fails, a
/// note says so, and the result is empty.
namespace dunzou::cli {

[[nodiscard]] TilePictures drawTiles(const Level& map);
[[nodiscard]] QByteArray drawSample(const LevelPointer& map);

} // namespace dunzou::cli
