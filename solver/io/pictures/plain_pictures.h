#pragma once

#include "solver/io/formats/row_reader.h"
#include "solver/rules/level.h"

/// PNG pictures for programs that cannot draw as the editor does: a colour and a plain shape for each piece,
/// with its symbol if that is a letter or a digit.
namespace dunzou {

/// A Tiled tileset has the pieces in the legend's order, so many to a row.
inline constexpr int tilePixels = 32;
inline constexpr int tilesInRow = 8;
[[nodiscard]] Size tileSheetSize(const Legend& legend);
[[nodiscard]] QByteArray plainTileSheet(const Legend& legend);
[[nodiscard]] QByteArray plainTile(const Legend& legend, Symbol symbol);

/// A case with a route, which may be empty.
[[nodiscard]] QByteArray plainFigure(const Level& map, const Alphabet& alphabet, const Path& route);

} // namespace dunzou
