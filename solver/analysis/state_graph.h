#pragma once

#include "solver/rules/game.h"
#include "solver/search/search_options.h"

#include <deque>
#include <span>
#include <unordered_map>

namespace dunzou {

/// Every state that the hero can get into from the starts, with the steps between them, as if no cell had a
/// deadline. The graph is made by the game's own steps, so it can be searched backwards whatever the
/// mechanics are. A route ends on a goal, so no step leaves one.
class StateGraph {
public:
    using Node = std::uint32_t;

    struct Edge {
        Node from;
        Node to;
        Score cost;
        int secondsOfTurn; ///< Those of its seconds that the hero spends on the cell that he leaves.
    };

    /// Throws MemoryBoundReached.
    StateGraph(const Game& game, const SearchOptions& options);

    /// The nodes' states. Their scores mean nothing.
    [[nodiscard]] const std::deque<State>& states() const { return states_; }
    /// Requires a state that can be reached.
    [[nodiscard]] Node nodeOf(const State& state) const { return nodes_.at(keyOf(state)); }
    [[nodiscard]] std::span<const Edge> edgesInto(Node node) const {
        return std::span(edges_).subspan(firstEdgeInto_[node],
                                         firstEdgeInto_[node + 1] - firstEdgeInto_[node]);
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    class Builder;

    using Key = std::pair<Position, StateLayer>;
    struct Hash {
        std::size_t operator()(const Key& key) const noexcept;
    };

    [[nodiscard]] Key keyOf(const State& state) const { return {state.at, layout_.layerOf(state)}; }

    StateLayout layout_;
    std::deque<State> states_;
    std::unordered_map<Key, Node, Hash> nodes_;
    std::vector<Edge> edges_; ///< Sorted by the node that they lead to.
    std::vector<std::size_t> firstEdgeInto_;
};

} // namespace dunzou
