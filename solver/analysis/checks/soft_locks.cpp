#include "solver/analysis/checks/soft_locks.h"

#include "solver/rules/mechanics/cell_numbers.h"
#include "solver/search/antichains.h"
#include "solver/search/ranked_queue.h"

namespace dunzou {

namespace {

/// Dijkstra's algorithm over the states from which a goal can be reached, until it has stepped into every
/// soft-lock. In the graph a monster always fights, so each label also has the delaying pieces that it used
/// up. A label dominates another if it is ahead by at least what those of the other could save.
class WaysIntoSoftLocks {
public:
    /// Unless it `isExact`, the first label on a node dominates all others.
    WaysIntoSoftLocks(const PlayGraph& graph, bool isExact, const SearchOptions& options)
        : graph_(graph), terrain_(graph.checked().terrain), options_(options),
          delayingCells_(graph.checked().delaying, terrain_.level()),
          closed_(graph.size(), {isExact ? &savings_ : nullptr}, options.stop) {
        const int dearestMove =
            std::max(std::ranges::max(terrain_.level().rules.moves, {}, &Move::cost).cost, 1);
        for (const Position at : delayingCells_.cells())
            savings_.push_back((terrain_.pieceAt(at).cost - 1) * dearestMove + terrain_.pieceAt(at).fight);
    }

    /// Throws MemoryBoundReached.
    std::vector<SoftLock> find(std::size_t places) {
        for (Node start = 0; start < graph_.startCount(); ++start) {
            if (graph_.canWinFrom(start))
                offer({{terrain_.surchargeOn(graph_.cellOf(start)), 0, {}}, start, PlayGraph::noNode, {}});
        }
        std::vector<SoftLock> found;
        BitGrid isFound(terrain_.level().size());
        while (found.size() < places) {
            const Entry entry = nextEntry();
            const auto link = static_cast<std::uint32_t>(links_->size());
            const Position at = graph_.cellOf(entry.node);
            links_->push_back({std::min(entry.previous, link), {entry.action, at}});
            if (graph_.canWinFrom(entry.node) || graph_.endOfMove(entry.node) != entry.node) {
                expand(entry, link);
            } else if (!isFound.contains(at)) {
                isFound.insert(at);
                found.push_back({at, entry.key.seconds, links_, link});
            }
        }
        return found;
    }

private:
    using Node = PlayGraph::Node;

    struct Order {
        struct Key {
            std::int64_t seconds;
            std::int64_t savings; ///< The sum for all of `usedUp`.
            ThingSet usedUp;
        };

        static constexpr int shortList = 32;

        [[nodiscard]] bool isAsGood(const Key& a, const Key& b) const {
            std::int64_t lead = b.seconds - a.seconds;
            if (savings == nullptr || lead >= b.savings || lead < b.savings - a.savings)
                return lead >= (savings == nullptr ? 0 : b.savings);
            return lead >= 0 && b.usedUp.allDifferencesPass(a.usedUp, [&](int piece, bool isOfB) {
                return !isOfB || (lead -= (*savings)[piece]) >= 0;
            });
        }
        [[nodiscard]] static std::uint64_t hashOf(const Key& key) { return key.usedUp.hash(); }

        const std::vector<int>* savings;
    };

    struct Entry {
        Order::Key key;
        Node node;
        std::uint32_t previous;
        Action action;
    };

    void offer(Entry entry) {
        if (closed_.dominates(entry.node, entry.key))
            return;
        const Rank due(entry.key.seconds, 0);
        open_.push(due, std::move(entry));
    }

    Entry nextEntry() {
        while (true) {
            throwIfCancelled(options_.stop);
            if (closed_.bytes() + open_.bytes() + 2 * links_->size() * sizeof(SoftLock::Link) + bytesOfSets_ >
                options_.memoryBound)
                throw MemoryBoundReached();
            if (Entry entry = open_.pop(); !closed_.dominates(entry.node, entry.key)) {
                closed_.insert(entry.node, entry.key);
                return entry;
            }
        }
    }

    void expand(const Entry& entry, std::uint32_t link) {
        const std::string& delaying = graph_.checked().delaying;
        for (const PlayGraph::Edge edge : graph_.edgesFrom(entry.node)) {
            const auto& [action, cost, secondsOfTurn] = graph_.effectOf(edge);
            const Position to = graph_.cellOf(edge.other);
            Order::Key key = entry.key;
            key.seconds += cost.seconds;
            if (!action.staysOnCell() && delaying.find(terrain_.level().cells[to]) != std::string::npos) {
                if (const int piece = delayingCells_.numberOf(to); key.usedUp.contains(piece)) {
                    key.seconds = entry.key.seconds + secondsOfTurn + terrain_.secondsOntoCleared(action);
                } else {
                    key.usedUp.insert(piece);
                    key.savings += savings_[piece];
                    bytesOfSets_ += ThingSet::bytesPerNode;
                }
            }
            offer({std::move(key), edge.other, link, action});
        }
    }

    const PlayGraph& graph_;
    const Terrain& terrain_;
    const SearchOptions& options_;
    CellNumbers delayingCells_;
    std::vector<int> savings_; ///< For each of those, the most seconds that its going spares a later step.
    RankedQueue<Entry> open_;
    Antichains<Order> closed_;
    std::shared_ptr<std::vector<SoftLock::Link>> links_ = std::make_shared<std::vector<SoftLock::Link>>();
    std::size_t bytesOfSets_ = 0;
};

} // namespace

Route SoftLock::route() const {
    Route route{.score = {0, seconds}};
    std::uint32_t link = lastLink;
    for (; (*links)[link].previous != link; link = (*links)[link].previous)
        route.add((*links)[link].step);
    route.path.push_back((*links)[link].step.to);
    std::ranges::reverse(route.path);
    std::ranges::reverse(route.actions);
    return route;
}

SoftLocks findSoftLocks(const std::shared_ptr<const PlayGraph>& graph, const SearchOptions& options) {
    const std::size_t places = graph->softLockPlaces(options.stop).size();
    if (places == 0)
        return {};
    try {
        return {.found = WaysIntoSoftLocks(*graph, true, options).find(places), .graph = graph};
    } catch (const MemoryBoundReached&) {
        // One label a node takes no more than the graph does.
        const SearchOptions unbounded{options.stop, std::numeric_limits<std::size_t>::max()};
        return {.found = WaysIntoSoftLocks(*graph, false, unbounded).find(places),
                .areQuickest = graph->checked().delaying.empty(),
                .graph = graph};
    }
}

SoftLocks findSoftLocks(const Level& level, const SearchOptions& options) {
    const auto checked = std::make_shared<const CheckedLevel>(level, options.stop);
    try {
        return checked->isReversible()
                   ? SoftLocks()
                   : findSoftLocks(std::make_shared<const PlayGraph>(checked, options), options);
    } catch (const MemoryBoundReached&) {
        return {.areAll = false};
    }
}

std::optional<Path> findSoftLockPlaces(const Level& level, const SearchOptions& options) {
    const auto checked = std::make_shared<const CheckedLevel>(level, options.stop);
    try {
        return checked->isReversible() ? Path() : PlayGraph(checked, options).softLockPlaces(options.stop);
    } catch (const MemoryBoundReached&) {
        return std::nullopt;
    }
}

} // namespace dunzou
