#pragma once

#include "solver/search/solve.h"

namespace dunzou {

/// The value of a cell that no route within the cap passes.
inline constexpr Score noRouteThrough{-1, -1};

/// For each cell, the score of the best route through it minus that of the best route of all, by the map's
/// rules. Such a route may double back, but ends when it meets the goal. Zero marks every optimal route; the
/// objective's second measure is negative where a cell trades it against the first.
/// Gives nothing if a capped search meets the memory bound.
[[nodiscard]] std::optional<Grid<Score>> detourField(const Map& map, const SearchOptions& options = {});

} // namespace dunzou
