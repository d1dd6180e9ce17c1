#pragma once

#include "solver/model/map.h"
#include "solver/search/bit_grid.h"

/// What the hero can do from the start. A cell's value is the answer if the goal stood there, so the
/// real goal, the objective and the cap play no part.
namespace dunzou {

/// The value of a cell that cannot be reached.
inline constexpr std::int64_t outOfReach = -1;

/// Empty if the start is missing or blocked.
[[nodiscard]] BitGrid reachableCells(const Map& map, const std::stop_token& stop = {});

[[nodiscard]] Grid<std::int64_t> leastDamageField(const Map& map, const std::stop_token& stop = {});

/// The fewest seconds to reach each cell and win its fight.
[[nodiscard]] Grid<std::int64_t> earliestArrivalField(const Map& map, const std::stop_token& stop = {});

} // namespace dunzou
