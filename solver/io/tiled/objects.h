#pragma once

#include "solver/io/tiled/element.h"
#include "solver/io/tiled/tiled_map.h"

namespace dunzou {

[[nodiscard]] TiledLabel labelOf(const Element& element);

/// Reads an object of a layer, or a collider of a tile. `pattern` is the object in its template, or null; it
/// supplies whatever the object does not say itself. The tile's number is as the element that has it spells
/// it.
[[nodiscard]] TiledObject readObject(const Element& own, const Element* pattern, CellBudget& budget);

} // namespace dunzou
