#pragma once

#include "solver/search/search_options.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// The value of a cell that no route within the cap and the time limit passes.
inline constexpr Score noRouteThrough{-1, -1};

/// For each cell, the score of the best route through it minus that of the best route of all, by the map's
/// rules. Such a route may double back, but ends when it meets a goal. Zero marks every optimal route; the
/// objective's second measure is negative where a cell trades it against the first.
/// Gives nothing if a search meets the memory bound.
[[nodiscard]] std::optional<Grid<Score>> detourField(const Terrain& terrain,
                                                     const SearchOptions& options = {});

} // namespace dunzou
