#include "solver/analysis/state_graph.h"

#include "solver/rules/mechanics/turns.h"
#include "solver/search/best_first.h"

#include <numeric>

namespace dunzou {

/// Both the queue and the visited set of a breadth-first search that notes every step. Nodes are expanded in
/// the order of their numbers, so a label's parent is a node.
class StateGraph::Builder {
public:
    Builder(StateGraph& graph, const Game& game, std::size_t memoryBound)
        : graph_(graph), turns_(game.find<Turns>()), memoryBound_(memoryBound) {}

    [[nodiscard]] bool empty() const { return taken_ == graph_.states_.size(); }
    void push(const Label& label) { graph_.states_.push_back(label.state); }
    Label pop() { return {graph_.states_[taken_++], 0, 0, 0}; }

    bool open(const Label& label) {
        if (graph_.bytes() + edges.size() * 2 * sizeof(Edge) > memoryBound_)
            throw MemoryBoundReached();
        const auto [node, isNew] =
            graph_.nodes_.try_emplace(graph_.keyOf(label.state), static_cast<Node>(graph_.states_.size()));
        if (!label.isStart()) {
            const State& before = graph_.states_[label.parent];
            edges.push_back({label.parent, node->second, label.state.score - before.score,
                             turns_ != nullptr ? turns_->secondsBetween(before.bits, label.state.bits) : 0});
        }
        return isNew;
    }
    static bool close(const Label& /*label*/) { return true; }
    static bool opensGroup(const Label& /*label*/, int /*group*/) { return true; }

    std::deque<Edge> edges;

private:
    StateGraph& graph_;
    const Turns* turns_;
    std::size_t memoryBound_;
    std::size_t taken_ = 0;
};

StateGraph::StateGraph(const Game& game, const SearchOptions& options) : layout_(game.layout()) {
    constexpr std::int64_t beforeEveryDeadline = -(std::int64_t{1} << 60);
    Builder builder(*this, game, options.memoryBound);
    BestFirst search(game, builder, builder, {.joinsThrows = false, .keepsRoutes = false}, options.stop);
    for (const Position start : game.starts()) {
        State state = game.stateOn(start);
        state.score.seconds = beforeEveryDeadline;
        search.addStart(state, 0);
    }
    while (search.next() != nullptr) {
    }

    // A counting sort, which fills each node's range from its end.
    firstEdgeInto_.resize(states_.size() + 1);
    for (const Edge& edge : builder.edges)
        ++firstEdgeInto_[edge.to];
    std::partial_sum(firstEdgeInto_.begin(), firstEdgeInto_.end(), firstEdgeInto_.begin());
    edges_.resize(builder.edges.size());
    for (const Edge& edge : builder.edges) {
        throwIfCancelled(options.stop);
        edges_[--firstEdgeInto_[edge.to]] = edge;
    }
}

std::size_t StateGraph::bytes() const {
    const std::size_t bytesPerHashEntry = 72 + (layout_.things.empty() ? 0 : ThingSet::bytesPerNode);
    return states_.size() * (sizeof(State) + bytesPerHashEntry + sizeof(std::size_t)) +
           edges_.size() * sizeof(Edge);
}

std::size_t StateGraph::Hash::operator()(const Key& key) const noexcept {
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    const auto& [bits, things] = key.second;
    return (bits[1] * odd + bits[0]) * odd + things.hash() + key.first.row * maxMapSide + key.first.column;
}

} // namespace dunzou
