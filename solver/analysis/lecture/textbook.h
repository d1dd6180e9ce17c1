#pragma once

#include "solver/analysis/lecture/search_log.h"

/// The searches as a textbook has them, written to be watched and not to be quick.
namespace dunzou {

/// Searches until it takes a goal out of the queue. Moves are tried down, right, up and left, and among
/// equals the first to come is the first to go. If breadth-first search misses the best route, its log has a
/// fault. Requires one of the first three methods, and throws Cancelled.
[[nodiscard]] SearchLog watchSearch(const TerrainPointer& terrain, Method method,
                                    const std::stop_token& stop = {});

/// Dijkstra's algorithm with no regard for goals and limits, which gives every state its true label.
[[nodiscard]] SearchLog labelEverything(const TerrainPointer& terrain, const std::stop_token& stop = {});

} // namespace dunzou
