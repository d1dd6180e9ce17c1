#pragma once

#include "solver/rules/game.h"
#include "solver/search/block_list.h"
#include "solver/search/search_options.h"

#include <span>
#include <unordered_map>

namespace dunzou {

/// Every state that the hero can get into from the starts, with the steps between them, as if no cell had a
/// deadline. The graph is made by the game's own steps, so it can be searched backwards whatever the
/// mechanics are. A route ends on a goal, so no step leaves one.
class StateGraph {
public:
    /// The game's starts come first, in their order.
    using Node = std::uint32_t;
    static constexpr Node noNode = ~Node{0};

    /// What a step does, beside changing the state. Many edges share one.
    struct Effect {
        Action action;
        Score cost;
        int secondsOfTurn; ///< Those of its seconds that the hero spends on the cell that he leaves.

        friend bool operator==(const Effect&, const Effect&) = default;
    };

    struct Edge {
        Node other;
        std::uint32_t effect;
    };

    /// The edges of each node, in one direction.
    struct Adjacency {
        std::vector<Edge> edges;
        std::vector<std::pair<std::uint32_t, std::uint32_t>>
            ranges; ///< By node, the first edge and the count.

        [[nodiscard]] std::span<const Edge> of(Node node) const {
            return std::span(edges).subspan(ranges[node].first, ranges[node].second);
        }
    };

    /// Throws MemoryBoundReached.
    StateGraph(const Game& game, const SearchOptions& options);
    StateGraph(const StateGraph&) = delete;

    [[nodiscard]] Node size() const { return static_cast<Node>(keys_.size()); }
    [[nodiscard]] Position cellOf(Node node) const { return {keys_[node].row, keys_[node].column}; }

    /// Its score is 0.
    [[nodiscard]] State stateOf(Node node) const {
        const StateLayer& layer = *layers_[keys_[node].layer].state;
        return {cellOf(node), {}, layer.bits, layer.things};
    }

    /// Requires a state that can be reached.
    [[nodiscard]] Node nodeOf(const State& state) const;

    [[nodiscard]] std::span<const Edge> edgesFrom(Node node) const { return forward_.of(node); }
    [[nodiscard]] const Effect& effectOf(Edge edge) const { return effects_[edge.effect]; }
    [[nodiscard]] Adjacency reversed(const std::stop_token& stop) const;

    /// With those of one reversed copy.
    [[nodiscard]] std::size_t bytes() const;

private:
    class Builder;

    struct Key {
        std::uint32_t layer;
        std::uint16_t row;
        std::uint16_t column;
    };

    struct LayerHash {
        std::size_t operator()(const StateLayer& layer) const noexcept;
    };

    /// The nodes of a square of cells in one layer.
    static constexpr int pageSide = 8;
    using Page = std::array<Node, pageSide * pageSide>;

    struct Layer {
        const StateLayer* state;
        std::vector<std::uint32_t>
            pages; ///< For each square of the map, the number of its page, or `noNode`.
    };

    [[nodiscard]] int squareOf(Position at) const {
        return (at.row >> 3) * squaresPerRow_ + (at.column >> 3);
    }
    [[nodiscard]] static int placeInPage(Position at) { return (at.row & 7) * pageSide + (at.column & 7); }

    int squaresPerRow_;
    std::size_t squareCount_;
    StateLayout layout_;
    std::unordered_map<StateLayer, std::uint32_t, LayerHash> layerNumbers_;
    std::vector<Layer> layers_;
    BlockList<Page> pages_;
    std::vector<Key> keys_;
    std::vector<Effect> effects_;
    Adjacency forward_;
};

} // namespace dunzou
