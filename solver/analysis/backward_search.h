#pragma once

#include "solver/search/general_search.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// Called with a cell and the score of a whole route through it.
using OnRouteThrough = std::function<void(Position at, Score score)>;

/// Joins the labels that a forward search left on each cell with every backward label that no other on its
/// cell dominates. Throws MemoryBoundReached.
///
/// This is the general search run from the goals, with needs in place of possessions: a step's inverse gives
/// the least that the hero must hold before it, so as to hold what the rest needs after it. So one label
/// stands for all states that can take it, which a graph of exact states would list one by one.
void joinByBackwardSearch(const Terrain& terrain, const Grid<std::vector<Label>>& forward,
                          const SearchOptions& options, const OnRouteThrough& onRoute);

} // namespace dunzou
