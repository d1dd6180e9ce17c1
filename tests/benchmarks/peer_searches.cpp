#include "tests/benchmarks/peer_searches.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <lemon/bucket_heap.h>
#include <lemon/dijkstra.h>
#include <lemon/static_graph.h>

#include <memory>

namespace peers {
namespace {

struct LemonGraph {
    lemon::StaticDigraph digraph;
    lemon::StaticDigraph::ArcMap<int> lengths{digraph};
};

struct Arc {
    int length;
};

using BoostGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Arc,
                                                      boost::no_property, unsigned, unsigned>;

struct GoalReached {};

struct StopAtGoal : boost::default_dijkstra_visitor {
    unsigned goal = 0;

    // NOLINTNEXTLINE(readability-identifier-naming,bugprone-derived-method-shadowing-base-method): Boost's
    // name.
    void examine_vertex(unsigned vertex, const BoostGraph& /*graph*/) const {
        if (vertex == goal)
            throw GoalReached();
    }
};

} // namespace

Search lemonBucketDijkstra(const Graph& graph) {
    using Digraph = lemon::StaticDigraph;
    using Dijkstra =
        lemon::Dijkstra<Digraph>::SetStandardHeap<lemon::BucketHeap<Digraph::NodeMap<int>>>::Create;
    const auto built = std::make_shared<LemonGraph>();
    built->digraph.build(graph.nodeCount, graph.arcs.begin(), graph.arcs.end());
    for (std::size_t arc = 0; arc < graph.arcs.size(); ++arc)
        built->lengths[Digraph::arc(static_cast<int>(arc))] = graph.lengths[arc];
    // One instance serves every query, so that it allocates its maps only once.
    return [built, dijkstra = std::make_shared<Dijkstra>(built->digraph, built->lengths)](int from, int to) {
        return dijkstra->run(Digraph::node(from), Digraph::node(to))
                   ? dijkstra->currentDist(Digraph::node(to))
                   : -1;
    };
}

Search boostDijkstra(const Graph& graph) {
    std::vector<Arc> arcs;
    arcs.reserve(graph.lengths.size());
    for (const int length : graph.lengths)
        arcs.push_back({length});
    const auto built = std::make_shared<BoostGraph>(boost::edges_are_sorted, graph.arcs.begin(),
                                                    graph.arcs.end(), arcs.begin(), graph.nodeCount);
    return [built, distances = std::vector<int>(graph.nodeCount),
            parents = std::vector<unsigned>(graph.nodeCount)](int from, int to) mutable {
        StopAtGoal visitor;
        visitor.goal = to;
        try {
            boost::dijkstra_shortest_paths_no_color_map(*built, from,
                                                        boost::weight_map(boost::get(&Arc::length, *built))
                                                            .distance_map(distances.data())
                                                            .predecessor_map(parents.data())
                                                            .visitor(visitor));
        } catch (const GoalReached&) {
            return distances[to];
        }
        return -1;
    };
}

} // namespace peers
