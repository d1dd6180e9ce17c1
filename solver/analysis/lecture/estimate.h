#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// A*'s heuristic for each cell: the Manhattan distance to the nearest goal, times the cheapest step on the
/// map. Where there are portals, any may lead to any other for free. So it never overestimates, and never
/// falls by more than a step costs. O(cells).
[[nodiscard]] Grid<int> estimatesOf(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
