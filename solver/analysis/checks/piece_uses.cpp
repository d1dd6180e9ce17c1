#include "solver/analysis/checks/piece_uses.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/tower_range.h"
#include "solver/rules/traits.h"
#include "solver/search/routes.h"

#include <set>

namespace dunzou {

namespace {

/// Tells, for each of many sets of cells, whether a winning route keeps off it.
///
/// It explores the graph with all sets closed. It then opens half of them, explores on, and recurses on the
/// half that is still closed; and after going back, does the same with the other half. Once a goal is
/// reached, all that are closed can be skipped. If the sets come in the order in which a route meets them,
/// most nodes are explored only once on each level of the recursion.
class SkipSearch {
public:
    /// Requires that no set holds a start.
    SkipSearch(const PlayGraph& graph, const std::vector<Path>& sets, const std::stop_token& stop)
        : graph_(graph), stop_(stop), listOf_(graph.checked().lasting.size()), isSeen_(graph.size()),
          canSkip_(sets.size()) {
        for (int set = 0; set < std::ssize(sets); ++set) {
            throwIfCancelled(stop);
            for (const Position at : sets[set]) {
                if (listOf_[at] == 0) {
                    listOf_[at] = static_cast<std::uint32_t>(lists_.size());
                    lists_.emplace_back();
                }
                lists_[listOf_[at]].push_back(set);
            }
        }
    }

    std::vector<bool> run() && {
        std::vector<Node> starts;
        for (Node start = 0; start < graph_.startCount(); ++start) {
            isSeen_[start] = true;
            starts.push_back(start);
        }
        settle(0, static_cast<int>(canSkip_.size()), std::move(starts));
        return std::move(canSkip_);
    }

private:
    using Node = PlayGraph::Node;

    [[nodiscard]] bool isClosed(Node node, int first, int end) const {
        const std::vector<int>& sets = lists_[listOf_[graph_.cellOf(node)]];
        const auto found = std::ranges::lower_bound(sets, first);
        return found != sets.end() && *found < end;
    }

    /// Goes on from nodes that are seen but not expanded, with the sets from `first` to before `end` closed.
    void settle(int first, int end, std::vector<Node> open) {
        std::vector<Node> seenHere;
        std::vector<Node> closed;
        bool isWon = false;
        for (std::size_t next = 0; next < open.size() && !isWon; ++next) {
            throwIfCancelled(stop_);
            const Node node = open[next];
            if (isClosed(node, first, end)) {
                closed.push_back(node);
                continue;
            }
            isWon = graph_.isWon(node);
            for (const PlayGraph::Edge edge : graph_.edgesFrom(node)) {
                if (!isSeen_[edge.other] && graph_.canWinFrom(edge.other)) {
                    isSeen_[edge.other] = true;
                    seenHere.push_back(edge.other);
                    open.push_back(edge.other);
                }
            }
        }
        open = {};
        if (isWon) {
            std::fill(canSkip_.begin() + first, canSkip_.begin() + end, true);
        } else if (end - first > 1) {
            settle(first, (first + end) / 2, closed);
            settle((first + end) / 2, end, std::move(closed));
        }
        for (const Node node : seenHere)
            isSeen_[node] = false;
    }

    const PlayGraph& graph_;
    const std::stop_token& stop_;
    Grid<std::uint32_t> listOf_;
    std::vector<std::vector<int>> lists_{1}; ///< The sets that hold a cell. The first list is empty.
    std::vector<bool> isSeen_;
    std::vector<bool> canSkip_;
};

BitGrid cellsThatCanBeReached(const PlayGraph& graph) {
    BitGrid reached(graph.checked().lasting.size());
    for (PlayGraph::Node node = 0; node < graph.size(); ++node) {
        if (graph.endOfMove(node) != PlayGraph::noNode)
            reached.insert(graph.cellOf(node));
    }
    return reached;
}

bool canGetTo(PlacedPiece piece, const Level& level, const BitGrid& reached, const std::stop_token& stop) {
    const std::optional<Tower>& tower = piece.pieceIn(level).tower;
    if (piece.guard > 0 || !tower)
        return std::ranges::any_of(piece.cellsIn(level, stop),
                                   [&](Position at) { return reached.contains(at); });
    // Sight is dear, so it is looked at only until one cell is found.
    bool isFound = false;
    forEachRowInArc(level.size(), piece.at, *tower, facingOf(*tower), [&](int row, int left, int right) {
        for (Position at{row, left}; !isFound && at.column <= right; ++at.column)
            isFound = reached.contains(at) && reaches(level, piece.at, *tower, facingOf(*tower), at);
    });
    return isFound;
}

std::vector<PieceUse> usesByReach(const Level& level, const PlayGraph& graph, const std::stop_token& stop) {
    const BitGrid reached = cellsThatCanBeReached(graph);
    std::vector<PieceUse> uses;
    const auto add = [&](PlacedPiece piece) {
        throwIfCancelled(stop);
        uses.push_back({piece.at, canGetTo(piece, level, reached, stop) ? Use::Optional : Use::Unreachable,
                        piece.guard});
    };
    const auto isPiece = [&](const Piece& piece) {
        return !isPlainWall(piece) && !actAlike(piece, level.legend[level.legend.floor()]);
    };
    SymbolSet(symbolsWhere(level.legend.pieces(), isPiece))
        .cellsIn(level.cells, stop)
        .forEach([&](Position at) { add({at}); });
    for (int guard = 1; guard <= std::ssize(level.guards); ++guard)
        add({level.guards[guard - 1].path.front(), guard});
    return uses;
}

/// Only a piece that one winning route meets can be required. These are its pieces in its order, and the
/// guards.
std::vector<PieceUse*> usesAlong(const Path& path, const Level& level, std::vector<PieceUse>& uses,
                                 const std::stop_token& stop) {
    const auto standing = std::span(uses).first(uses.size() - level.guards.size());
    std::vector<PieceUse*> met;
    std::set<const PieceUse*> known;
    const auto add = [&](PieceUse& use) {
        const std::optional<Tower>& tower = level.legend[level.symbolOf(use.at, use.guard)].tower;
        if (use.use == Use::Optional && !(tower && tower->deadly) && known.insert(&use).second)
            met.push_back(&use);
    };
    const auto addPieceOn = [&](Position at) {
        if (const auto found = std::ranges::lower_bound(standing, at, {}, &PieceUse::at);
            found != standing.end() && found->at == at)
            add(*found);
    };
    for (const Position at : path) {
        throwIfCancelled(stop);
        addPieceOn(at);
        forEachTowerReaching(level, at, level.legend.allKinds(), addPieceOn);
    }
    std::ranges::for_each(std::span(uses).last(level.guards.size()), add);
    return met;
}

} // namespace

PieceUses findPieceUses(const Level& level, const PlayGraph& graph, const SearchOptions& options) {
    std::vector<PieceUse> uses = usesByReach(level, graph, options.stop);
    BitGrid isStart(level.size());
    for (const Position start : graph.checked().terrain.starts())
        isStart.insert(start);

    // The graph cannot tell being on a start from entering it, and lacks the clock of a harmless tower.
    std::vector<PieceUse*> forSolver;
    std::vector<PieceUse*> forGraph;
    std::vector<Path> sets;
    std::size_t bytes = 0;
    for (PieceUse* use : usesAlong(graph.winningPath(), level, uses, options.stop)) {
        throwIfCancelled(options.stop);
        Path cells = bytes > options.memoryBound
                         ? Path()
                         : PlacedPiece{use->at, use->guard}.cellsIn(level, options.stop);
        const bool fits =
            !cells.empty() && std::ranges::none_of(cells, [&](Position at) { return isStart.contains(at); });
        (fits ? forGraph : forSolver).push_back(use);
        if (fits) {
            bytes += cells.size() * 2 * sizeof(Position);
            sets.push_back(std::move(cells));
        }
    }
    const std::vector<bool> canSkip = SkipSearch(graph, sets, options.stop).run();
    for (std::size_t set = 0; set < sets.size(); ++set) {
        if (canSkip[set])
            continue;
        if (PlacedPiece{forGraph[set]->at, forGraph[set]->guard}.isTimedIn(level))
            forSolver.push_back(forGraph[set]);
        else
            forGraph[set]->use = Use::Required;
    }

    std::set<const PieceUse*> unsettled;
    for (PieceUse* use : forSolver) {
        const Terrain avoiding(graph.checked().harmless, options.stop, PlacedPiece{use->at, use->guard});
        const Solution solution = solveForScore(avoiding, options);
        if (solution.status == Status::Unreachable)
            use->use = Use::Required;
        else if (solution.status == Status::Incomplete && solution.route.path.empty())
            unsettled.insert(use);
    }
    PieceUses result{.areAll = unsettled.empty()};
    std::ranges::copy_if(uses, std::back_inserter(result.known),
                         [&](const PieceUse& use) { return !unsettled.contains(&use); });
    return result;
}

SkippingRoute findRouteSkipping(PlacedPiece piece, const Level& level, const SearchOptions& options) {
    Solution solution = solve(Terrain(level, options.stop, piece), options);
    if (solution.status != Status::Unreachable && solution.status != Status::OverBudget)
        return {std::move(solution)};
    const Level relaxed = withoutPressure(level);
    return {solve(Terrain(relaxed, options.stop, piece), options), true};
}

} // namespace dunzou
