#pragma once

#include <functional>
#include <utility>
#include <vector>

/// Other libraries' shortest paths, each on its quickest graph type and stopping at the goal.
namespace peers {

struct Graph {
    int nodeCount = 0;
    std::vector<std::pair<int, int>> arcs; ///< Sorted by source.
    std::vector<int> lengths;
};

/// Gives the distance, or -1. The graph is built beforehand, so this is the search alone.
using Search = std::function<int(int from, int to)>;

[[nodiscard]] Search lemonBucketDijkstra(const Graph& graph);
[[nodiscard]] Search boostDijkstra(const Graph& graph);

} // namespace peers
