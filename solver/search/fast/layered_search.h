#pragma once

#include "solver/search/fast/step_table.h"
#include "solver/search/search_options.h"

namespace dunzou {

/// The quickest route within the time limit, by Dijkstra's algorithm for few distinct edge costs (Orlin,
/// Madduri, Subramani and Williamson, 2010).
///
/// States are listed as they are closed, so the list is sorted by time. Each cost has a cursor that runs
/// along it, and tries a state's edges of that cost only when they fall due. The first edge that reaches a
/// state is therefore its best, and the search needs no heap and no distances: just a bit for each layer of a
/// cell. Throws MemoryBoundReached.
[[nodiscard]] std::optional<Route> quickestByTable(const Terrain& terrain, const StepTable& table,
                                                   bool needsPath, const SearchOptions& options);

} // namespace dunzou
