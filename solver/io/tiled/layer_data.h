#pragma once

#include "solver/io/tiled/element.h"
#include "solver/io/tiled/tiled_map.h"

namespace dunzou {

/// A tile layer's cells, from any of its encodings; a finite layer is one chunk. Throws a Diagnostic.
[[nodiscard]] std::vector<TiledLayer::Chunk> readChunks(const Element& layer, QSize mapSize,
                                                        CellBudget& budget);

} // namespace dunzou
