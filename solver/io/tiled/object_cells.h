#pragma once

#include "solver/io/foreign/foreign_map.h"
#include "solver/io/tiled/element.h"
#include "solver/io/tiled/tiled_map.h"

/// Where objects stand, counted from the top left of the map's bounds.
namespace dunzou {

/// The one cell on which it stands: its middle, or the foot of a tall picture. It may lie outside the map.
[[nodiscard]] Position footOf(const TiledObject& object, const TiledLayer& layer, const TiledMap& map);

/// The cells of the map whose centres it covers, or that its line crosses; for something smaller, its foot.
[[nodiscard]] std::vector<ForeignMap::Run> cellsUnder(const TiledObject& object, const TiledLayer& layer,
                                                      const TiledMap& map, CellBudget& budget);

/// The cells of the corners of its line or polygon, or the nearest on the map. A cell comes twice in a row
/// only where the very point does, and a polygon's first comes again at the end.
[[nodiscard]] Path cornerCellsOf(const TiledObject& object, const TiledLayer& layer, const TiledMap& map);

/// Likewise, the cells under the colliders of a picture object's tile. Requires that the tile has colliders,
/// and that the map is orthogonal.
[[nodiscard]] std::vector<ForeignMap::Run> cellsUnderColliders(const TiledObject& object,
                                                               const TiledLayer& layer, const TiledMap& map,
                                                               CellBudget& budget);

/// The same for a tile in a tile layer, as offsets from its own cell. `tile` has its flips.
[[nodiscard]] std::vector<ForeignMap::Run> footprintOf(std::uint32_t tile, const TiledMap& map, Place place,
                                                       CellBudget& budget);

} // namespace dunzou
