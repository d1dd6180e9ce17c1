#pragma once

#include "solver/search/fast/corner_scan.h"
#include "solver/search/terrain.h"

#include <mutex>

namespace dunzou {

/// Answers many queries on a map of floor and walls. The hero takes the four orthogonal steps, and perhaps
/// diagonal ones that cut no corners and cost from one to two times as much.
///
/// Some shortest route bends only at corners of walls, so the search is A* over the corners, each joined to
/// those that it reaches directly (a simple subgoal graph; Uras, Koenig and Hernández, 2013). Without
/// diagonal moves, a diagonal stands for two steps. The heuristic also uses the distances to a few landmarks
/// (Goldberg and Harrelson, 2005). Any thread may ask.
class CornerGraph {
public:
    /// Null if the moves are not such, or if the map has so many corners that the graph would not pay.
    /// Requires features that the shortcut supports.
    [[nodiscard]] static std::unique_ptr<const CornerGraph> of(const Terrain& terrain, bool mustPay);

    /// The ends must be open. The score leaves out what the rules add.
    [[nodiscard]] std::optional<Route> quickest(Position start, Position goal,
                                                const std::stop_token& stop) const;

    /// What the hero's steps cost, and their numbers among the game's ways.
    struct Steps {
        int straight = 0;
        int diagonal = 0;
        bool hasDiagonals = false;
        std::array<std::uint8_t, 9> ways{}; ///< By offset, in reading order.
    };

    CornerGraph(BitGrid open, const Steps& steps) : open_(std::move(open)), steps_(steps) {}

private:
    using Node = std::uint32_t;
    /// Longer distances count as `farthest`, which keeps the heuristic consistent. Up to there a float is
    /// exact, and every processor compares four floats at once.
    using Landmarks = std::array<float, 16>;
    static constexpr std::int32_t farthest = 1 << 24;

    struct Edge {
        Node to;
        std::int32_t seconds;
    };
    struct Visit {
        std::int64_t seconds = noDeadline;
        Node parent = 0;
        std::int32_t toGoal = -1; ///< The seconds of the edge to the goal, if there is one.
    };
    struct Entry {
        std::int64_t key;
        Node node;
        std::int32_t ahead = 0;

        friend bool operator<(Entry a, Entry b) { return a.key > b.key; }
    };
    /// What a query writes on. It is kept for the next, since making it anew would cost more than the search.
    struct Scratch {
        std::vector<Visit> visits;
        std::vector<Entry> heap;
        std::vector<Edge> better;
        std::vector<Node> touched; ///< Those whose visits the last query changed.
    };

    [[nodiscard]] bool connect();
    void findComponents();
    void placeLandmarks();
    [[nodiscard]] std::vector<std::int32_t> distancesFrom(Node source) const;

    [[nodiscard]] Node nodeOn(Position corner) const;
    [[nodiscard]] std::span<const Edge> edgesOf(Node node) const {
        return {edges_.data() + firstEdge_[node], edges_.data() + firstEdge_[node + 1]};
    }
    [[nodiscard]] std::int32_t secondsBetween(Position a, Position b) const;
    [[nodiscard]] static std::int32_t largestGap(const Landmarks& a, const Landmarks& b);
    [[nodiscard]] std::vector<Edge> edgesFrom(Position cell) const;
    [[nodiscard]] bool isInPlainSight(Position from, Position to) const;
    /// The corners of a quickest route, from the goal backwards. There are none if it has no route.
    [[nodiscard]] Path cornersOfRoute(Position start, Position goal, Scratch& scratch,
                                      const std::stop_token& stop) const;
    void extend(Route& route, Position to) const;

    BitGrid open_;
    CornerScan scan_{open_};
    Steps steps_;
    Path cells_; ///< Of the nodes, in reading order.
    std::vector<Node> nodesBeforeWord_;
    std::vector<std::uint32_t> firstEdge_;
    std::vector<Edge> edges_;
    std::vector<Node> components_;     ///< The first node of each node's.
    std::vector<Landmarks> landmarks_; ///< 0 for those that were not placed.
    std::size_t landmarkCount_ = 0;
    mutable std::mutex mutex_;
    mutable std::vector<Scratch> spare_;
};

} // namespace dunzou
