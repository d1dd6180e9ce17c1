#include "solver/analysis/state_graph.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/turns.h"
#include "solver/search/best_first.h"

#include <deque>

namespace dunzou {

namespace {
constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
} // namespace

/// Both the queue and the visited set of a search that notes every step. It floods one layer before it goes
/// on to the next, which spares the cache.
class StateGraph::Builder {
public:
    Builder(StateGraph& graph, const Game& game, const SearchOptions& options)
        : graph_(graph), turns_(game.find<Turns>()), options_(options) {}

    [[nodiscard]] bool empty() const { return inThisLayer_.empty() && inOtherLayers_.empty(); }
    static void push(const Label& /*label*/) {}

    Label pop() {
        constexpr std::int64_t beforeEveryDeadline = -(std::int64_t{1} << 60);
        if (graph_.bytes() > options_.memoryBound || graph_.forward_.edges.size() > noNode / 2)
            throw MemoryBoundReached();
        std::deque<Node>& queue = inThisLayer_.empty() ? inOtherLayers_ : inThisLayer_;
        node_ = queue.front();
        queue.pop_front();
        graph_.forward_.ranges[node_].first = static_cast<std::uint32_t>(graph_.forward_.edges.size());
        expanded_ = graph_.stateOf(node_);
        expanded_.score.seconds = beforeEveryDeadline;
        return {expanded_, 0, 0, 0};
    }

    /// A new node is queued here, so this is always false.
    bool open(const Label& label) {
        const Node node = nodeFor(layerFor(label.state), label.state.at);
        if (!label.isStart()) {
            graph_.forward_.edges.push_back({node, effectFor(label)});
            ++graph_.forward_.ranges[node_].second;
        }
        return false;
    }

    static bool close(const Label& /*label*/) { return true; }
    static bool opensGroup(const Label& /*label*/, int /*group*/) { return true; }

private:
    std::uint32_t layerFor(const State& state) {
        std::vector<Layer>& layers = graph_.layers_;
        const StateBits bits = graph_.layout_.relevantIn(state.bits);
        // Most steps lead into the same layer as the step before them.
        if (const StateLayer* last = layers.empty() ? nullptr : layers[lastLayer_].state;
            last == nullptr || last->bits[0] != bits[0] || last->bits[1] != bits[1] ||
            last->things != state.things) {
            const auto [entry, isNew] = graph_.layerNumbers_.try_emplace(
                {bits, state.things}, static_cast<std::uint32_t>(layers.size()));
            if (isNew)
                layers.push_back({&entry->first, std::vector(graph_.squareCount_, noNode)});
            lastLayer_ = entry->second;
        }
        return lastLayer_;
    }

    Node nodeFor(std::uint32_t layer, Position at) {
        std::uint32_t& page = graph_.layers_[layer].pages[graph_.squareOf(at)];
        if (page == noNode) {
            page = static_cast<std::uint32_t>(graph_.pages_.size());
            graph_.pages_.add({});
            graph_.pages_[page].fill(noNode);
        }
        Node& node = graph_.pages_[page][placeInPage(at)];
        if (node == noNode) {
            node = graph_.size();
            graph_.keys_.push_back(
                {layer, static_cast<std::uint16_t>(at.row), static_cast<std::uint16_t>(at.column)});
            graph_.forward_.ranges.emplace_back();
            (layer == graph_.keys_[node_].layer ? inThisLayer_ : inOtherLayers_).push_back(node);
        }
        return node;
    }

    /// Looks only at recent effects, so the list may hold one twice.
    std::uint32_t effectFor(const Label& label) {
        Effect effect{label.action(), label.state.score - expanded_.score,
                      turns_ != nullptr ? turns_->secondsBetween(expanded_.bits, label.state.bits) : 0};
        effect.action.way = effect.action.followsWay() ? effect.action.way : 0;
        const auto hash = static_cast<std::uint64_t>(effect.cost.damage * 4099 + effect.cost.seconds * 257 +
                                                     effect.action.way) *
                              32 +
                          static_cast<std::uint64_t>(effect.action.type) * 4 + effect.secondsOfTurn % 4;
        std::uint32_t& recent = recentEffects_[hash * goldenRatio >> 54];
        if (graph_.effects_.empty() || graph_.effects_[recent] != effect) {
            recent = static_cast<std::uint32_t>(graph_.effects_.size());
            graph_.effects_.push_back(effect);
        }
        return recent;
    }

    StateGraph& graph_;
    const Turns* turns_;
    const SearchOptions& options_;
    std::deque<Node> inThisLayer_;
    std::deque<Node> inOtherLayers_;
    Node node_ = 0; ///< The one that is being expanded; likewise its state.
    State expanded_;
    std::uint32_t lastLayer_ = 0;
    std::array<std::uint32_t, 1024> recentEffects_{};
};

StateGraph::StateGraph(const Game& game, const SearchOptions& options)
    : squaresPerRow_(game.level().cells.columns() / pageSide + 1),
      squareCount_(static_cast<std::size_t>(game.level().cells.rows() / pageSide + 1) * squaresPerRow_),
      layout_(game.layout()) {
    Builder builder(*this, game, options);
    BestFirst search(game, builder, builder, {.joinsThrows = false, .keepsRoutes = false}, options.stop);
    search.addStarts();
    while (search.next() != nullptr) {
    }
}

StateGraph::Node StateGraph::nodeOf(const State& state) const {
    return pages_[layers_[layerNumbers_.at(layout_.layerOf(state))].pages[squareOf(state.at)]]
                 [placeInPage(state.at)];
}

StateGraph::Adjacency StateGraph::reversed(const std::stop_token& stop) const {
    // A counting sort, which fills each node's range from its end.
    Adjacency backward{zeroed<Edge>(forward_.edges.size(), stop),
                       zeroed<std::pair<std::uint32_t, std::uint32_t>>(size(), stop)};
    for (const Edge edge : forward_.edges)
        ++backward.ranges[edge.other].second;
    for (std::uint32_t end = 0; auto& [first, count] : backward.ranges)
        first = end += count;
    for (Node node = 0; node < size(); ++node) {
        throwIfCancelled(stop);
        for (const Edge edge : edgesFrom(node))
            backward.edges[--backward.ranges[edge.other].first] = {node, edge.effect};
    }
    return backward;
}

std::size_t StateGraph::bytes() const {
    const std::size_t bytesPerLayer = 128 + squareCount_ * sizeof(std::uint32_t) +
                                      (layout_.things.empty() ? 0 : 2 * ThingSet::bytesPerNode);
    return keys_.size() * (sizeof(Key) + 4 * sizeof(std::uint32_t)) + pages_.size() * sizeof(Page) +
           2 * forward_.edges.size() * sizeof(Edge) + layers_.size() * bytesPerLayer +
           effects_.size() * sizeof(Effect);
}

std::size_t StateGraph::LayerHash::operator()(const StateLayer& layer) const noexcept {
    return (layer.bits[1] * goldenRatio + layer.bits[0]) * goldenRatio + layer.things.hash();
}

} // namespace dunzou
