#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// A*'s heuristic for each cell: the seconds to the nearest goal if there were no walls, turns were free, and
/// each step cost what its move does on the cheapest cell. With plain steps that is the Manhattan distance
/// times the cheapest step. Any portal may lead to any other for free. So it never overestimates. A cell from
/// which even then no goal can be reached has 0. O(cells * ways).
[[nodiscard]] Grid<int> estimatesOf(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
