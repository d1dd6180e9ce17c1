#pragma once

#include "solver/search/general_search.h"
#include "solver/search/terrain.h"

namespace dunzou {

class Gauge;
class Keys;

/// The rest of a route, from a cell that the hero stands on to a goal: what it costs, and what it asks of
/// him.
struct BackwardLabel {
    Position from;
    bool isHeld = false; ///< He has just walked onto a forced portal.
    Score score;
    Mask kinds = 0; ///< The kinds that it pays under once-per-kind, as if none were paid before.
    Mask keysNeeded = 0;
    int gaugeNeeded = 0;
    std::int64_t latestClock = noDeadline; ///< To set out at, or the fire wins.
};

struct BackwardQuery {
    Objective order = Objective::Fastest;
    bool keepsTradeOffs = true; ///< Otherwise only the order's best score counts, for each set of needs.
    /// Every label pays exactly these kinds of tower, if they are given.
    std::optional<Mask> payable;
    /// Labels may need this much more than the gauge holds. Requires that nothing refills it.
    int spareGauge = 0;
    /// No route of interest lasts this long, so later deadlines do not count.
    std::int64_t horizon = noDeadline;
    /// A label that fails this is dropped, with all that would extend it.
    std::function<bool(const BackwardLabel&)> isUseful = [](const BackwardLabel& rest) {
        return rest.latestClock >= 0;
    };
};

/// Reports every backward label that no other on its cell dominates. Throws MemoryBoundReached.
///
/// This is the general search run from the goals, with needs in place of possessions: a step's inverse gives
/// the least that the hero must hold before it, so as to hold what the rest needs after it. So one label
/// stands for all states that can take it, which a graph of exact states would list one by one.
void searchBackwards(const Terrain& terrain, const BackwardQuery& query, const SearchOptions& options,
                     const std::function<void(const BackwardLabel&)>& report);

/// Fits the beginnings of routes to their rests. Refers to the terrain.
class LabelJoiner {
public:
    explicit LabelJoiner(const Terrain& terrain);

    [[nodiscard]] Mask keysLacking(const State& state, const BackwardLabel& rest) const;
    [[nodiscard]] bool lacksGauge(const State& state, const BackwardLabel& rest) const;
    [[nodiscard]] bool canTake(const State& state, const BackwardLabel& rest) const {
        return state.score.seconds <= rest.latestClock && keysLacking(state, rest) == 0 &&
               !lacksGauge(state, rest);
    }
    /// The score of the whole route.
    [[nodiscard]] Score sumOf(const Label& label, const BackwardLabel& rest) const {
        const Mask paidTwice = rest.kinds & terrain_.layout().paidKinds.get(label.state.bits);
        return label.score() + rest.score -
               Score{paidTwice == 0 ? 0 : terrain_.level().legend.damageOf(paidTwice), 0};
    }

private:
    const Terrain& terrain_;
    const Keys* keys_;
    const Gauge* gauge_;
};

} // namespace dunzou
