#pragma once

#include "solver/io/formats/map_file.h"

/// A level as a Tiled map: a layer of tiles, one for each piece of the legend, and the ends as objects.
namespace dunzou {

/// The map's property that holds the name, the legend and the rules.
inline constexpr const char* settingsProperty = "dunzou-level";
/// Of the object that shows the route, and is not read back.
inline constexpr const char* routeClass = "dunzou-route";

/// The tileset's picture has the pieces in the legend's order, so many to a row.
inline constexpr int tilesInRow = 8;
inline constexpr int tilePixels = 32;
/// In tiles.
[[nodiscard]] Size tileSheetSize(const Legend& legend);

/// The tileset's property `dunzou-picture` holds this, so that a later export can tell its own picture from
/// one that somebody has painted over.
[[nodiscard]] QByteArray checksumOf(const QByteArray& picture);

void writeTmx(const Level& map, const TiledExtras& extras, std::string& out);
void writeTmj(const Level& map, const TiledExtras& extras, std::string& out);

} // namespace dunzou
