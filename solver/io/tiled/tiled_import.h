#pragma once

#include "solver/io/foreign/foreign_map.h"
#include "solver/io/tiled/tiled_map.h"

namespace dunzou {

/// Its tiles and its objects as tokens, with what the file states and suggests about each. Throws a
/// Diagnostic.
[[nodiscard]] ForeignMap foreignMapOf(TiledMap tiled, Reading& reading);

/// Whether Dunzou wrote it, and nothing has been added that needs a meaning.
[[nodiscard]] bool holdsOnlyOurPieces(const ForeignMap& map);

} // namespace dunzou
