#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/bits/bit_grid.h"
#include "solver/search/best_first.h"
#include "solver/search/dominance.h"
#include "solver/search/ranked_queue.h"
#include "solver/search/search_options.h"
#include "solver/search/thing_order.h"

#include <bitset>

namespace dunzou {

constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

/// The seconds, in a heuristic, of a state from which no goal can be reached.
constexpr std::int32_t noWayToGoal = -1;

struct Query {
    Objective order = Objective::Safest;
    Optional<std::int64_t> maxDamage;
    bool keepsTradeOffs = false; ///< Lists every Pareto-optimal score of a state, not just the best.
    /// Lets a state with more in every field stand in for one with less. Requires that no mechanic of the
    /// level can make it a drawback to hold more.
    bool usesDominance = false;
    /// Tells that what a step costs depends only on the cell that it enters. Labels then reach each cell in
    /// the search's order, so they can be closed as they are queued, as in breadth-first search.
    bool costsLieOnCells = false;
    /// Unless it `stopsAtGoals`, the time limit plays no part either.
    Traversal traversal;
    /// Makes the search A*. It must give consistent lower bounds on the damage and the seconds from a state
    /// to a goal. Of the state's bits, it may depend only on those that must be equal, and on `heededBits`.
    std::function<Score(const State&)> heuristic;
    StateBits heededBits{};
    bool takesLatest = false;          ///< Among labels that tie, as RankedQueue does.
    Optional<std::int64_t> maxSeconds; ///< Beside the level's own limit.
    /// If not null, the clock's phase is compared only on these cells. Requires that the hero can wait at no
    /// cost on his way from any other cell, before he meets anything that depends on the clock.
    const BitGrid* timedCells = nullptr;

    // These three count only on a level with things. See ThingOrder.
    bool isGreedy = false;
    bool ignoresSeconds = false; ///< Only the least damage is wanted. Requires that nothing limits the time.
    const std::vector<std::int64_t>* secondsAfterThings = nullptr;
};

/// The search for any mix of mechanics: Dijkstra's algorithm over the hero's whole state, and Martins's label
/// setting (1984) where damage and time trade off.
///
/// Labels leave the queue in the order of the objective, and a heuristic is the same for any two that are
/// compared. So an earlier label on a cell is never behind a later one in the first measure. If it is also as
/// good in every field, it can follow the later label's steps at no more cost, and the later one is dropped.
/// The second measure is compared too wherever it can still decide: under a cap, a limit or a deadline, for a
/// front, and where damage that is already taken spares some later. On a level with things, ThingOrder
/// compares whole scores.
class GeneralSearch {
public:
    /// Refers to the game. The search begins once it has been given starts.
    GeneralSearch(const Game& game, const Query& query, const SearchOptions& options)
        : memoryBound_(options.memoryBound), area_(game.level().size().area()), open_(game, query),
          closed_(game, query, open_.most.seconds, options.stop),
          loop_(game, open_, closed_, query.traversal, options.stop) {}

    void addStarts() { loop_.addStarts(); }
    void addStart(const State& state, int surcharge) { loop_.addStart(state, surcharge); }

    /// The next label that is worth having, in the query's order. Throws MemoryBoundReached.
    const Label* next() {
        // One state a cell is a table that grows only with the map.
        const std::size_t tables = area_ * (Loop::bytesPerExpansion + Dominance::bytesPerRecord);
        const std::size_t used = loop_.bytes() + closed_.bytes() + open_.labels.bytes() + charged_;
        if (used > tables && used - tables > memoryBound_)
            throw MemoryBoundReached();
        return loop_.next();
    }

    /// The next route to a goal that is better than the last one by the second measure.
    Optional<Route> nextRoute() {
        while (const Label* label = next()) {
            if (closed_.game.isWon(label->state)) {
                closed_.secondMeasureToBeat = rank(label->score(), closed_.order).second;
                (closed_.order == Objective::Safest ? open_.most.seconds : open_.most.damage) =
                    closed_.secondMeasureToBeat - 1;
                return loop_.route();
            }
        }
        return nothing;
    }

    /// No route that is still to be found ranks lower.
    Rank lowerBound() const { return open_.labels.dueRank(); }

    /// Counts what the caller keeps against the memory bound.
    void charge(std::size_t bytes) { charged_ += bytes; }

private:
    /// Orders labels, and turns away those that cannot meet the cap or the time limit.
    struct OpenList {
        OpenList(const Game& game, const Query& query)
            : order(query.order), ignoresSeconds(query.ignoresSeconds), heuristic(query.heuristic),
              most{query.maxDamage.value_or(unlimited), query.maxSeconds.value_or(unlimited)},
              labels(query.takesLatest) {
            if (game.level().rules.timeLimit && query.traversal.stopsAtGoals)
                most.seconds = std::min(most.seconds, game.level().rules.timeLimit->mostSeconds());
        }

        bool empty() const { return labels.empty(); }
        Label pop() { return labels.pop(); }

        void push(Label label) {
            const Score ahead = heuristic ? heuristic(label.state) : Score();
            const Score estimate = label.score() + ahead;
            if (ahead.seconds != noWayToGoal && estimate.seconds <= most.seconds &&
                estimate.damage <= most.damage)
                labels.push(rank({estimate.damage, ignoresSeconds ? 0 : estimate.seconds}, order),
                            std::move(label));
        }

        Objective order;
        bool ignoresSeconds;
        std::function<Score(const State&)> heuristic;
        Score most;
        RankedQueue<Label> labels;
    };

    /// After the cells, each group of shared steps has a place of its own.
    struct ClosedList {
        ClosedList(const Game& played, const Query& query, const std::int64_t& mostSeconds,
                   const StopToken& stop)
            : game(played), size(played.level().size()), order(query.order), timedCells(query.timedCells),
              sharesGroups(query.usesDominance), comparesSecondMeasure(secondMeasureMatters(played, query)),
              comparesSurcharge((played.layout().hasDeadlines || timedCells != nullptr) &&
                                played.level().rules.startCosts),
              closesEarly(!query.heuristic && !played.layout().remembersDamage &&
                          !played.level().rules.startCosts && query.costsLieOnCells),
              queuedBy(
                  zeroed<std::uint32_t>(closesEarly || comparesSurcharge ? 0 : fewStatesOf(played), stop)),
              thingPlaces(size.area() + StepList::groupCount, played.layout(), 0) {
            // NOLINTBEGIN(modernize-make-unique): C++11 has none.
            const StateLayout layout =
                query.usesDominance ? game.layout().exactIn(query.heededBits) : game.layout().exact();
            if (layout.things.empty()) {
                byBits.reset(new Dominance(size.area() + StepList::groupCount, layout,
                                           comparesSecondMeasure || comparesSurcharge, stop));
                return;
            }
            const ThingComparison comparison = query.isGreedy        ? ThingComparison::Ignored
                                               : query.usesDominance ? ThingComparison::ByWorth
                                                                     : ThingComparison::Equal;
            byThings.reset(new Antichains<ThingOrder>(thingPlaces.count(),
                                                      {layout, comparison, order, comparesSecondMeasure,
                                                       query.ignoresSeconds, comparesSurcharge,
                                                       query.secondsAfterThings, &mostSeconds},
                                                      stop));
            // NOLINTEND(modernize-make-unique)
            for (std::size_t blocks = layout.things.size() / ThingSet::blockSize + 1; blocks > 0; blocks /= 2)
                bytesPerSet += ThingSet::bytesPerNode;
        }

        std::size_t bytes() const { return byBits ? byBits->bytes() : byThings->bytes() + bytesOfSets; }

        /// The number of states, if they are few and differ only in time; otherwise 0.
        static std::size_t fewStatesOf(const Game& game) {
            const StateLayout& layout = game.layout();
            const std::size_t states = game.level().size().area() << std::min(layout.width(), 3);
            return layout.hasDamage || !layout.things.empty() || layout.width() > 3 || states > 1 << 25
                       ? 0
                       : states;
        }

        /// False if a label of the same state is queued with no more seconds. Where a cell has many ways in,
        /// that keeps the queue short.
        bool isQuickestQueued(std::uint32_t place, const Label& label) {
            const auto stamp = static_cast<std::uint64_t>(label.score().seconds + 1);
            if (queuedBy.empty() || stamp > std::numeric_limits<std::uint32_t>::max())
                return true;
            std::uint32_t& known = queuedBy[place << game.layout().width() | label.state.bits[0]];
            if (known != 0 && known <= stamp)
                return false;
            known = static_cast<std::uint32_t>(stamp);
            return true;
        }

        static bool secondMeasureMatters(const Game& game, const Query& query) {
            const StateLayout& layout = game.layout();
            const bool timeBinds = layout.hasDeadlines || query.maxSeconds ||
                                   (query.traversal.stopsAtGoals && game.level().rules.timeLimit);
            const bool isBound = query.order == Objective::Safest ? timeBinds : !!query.maxDamage;
            // Labels that must have paid the same kinds have taken the same damage.
            const bool paysAlike = layout.paidKinds.mask != 0 && query.order == Objective::Safest &&
                                   layout.paidKinds.getWide(query.heededBits) == layout.paidKinds.mask;
            return layout.hasDamage && !paysAlike &&
                   (query.keepsTradeOffs || isBound || layout.remembersDamage);
        }

        /// True if no label that was added in the place dominates this one. With `adds`, it is then added.
        bool isNew(std::size_t where, const Label& label, bool adds) {
            const auto place = static_cast<std::uint32_t>(where);
            StateBits bits = label.state.bits;
            if (timedCells != nullptr && !timedCells->contains(label.state.at))
                game.layout().phase.set(bits, 0);
            if (byBits) {
                // Of two labels with one score, that with the larger surcharge has the earlier clock.
                const DominanceKey key(bits, comparesSecondMeasure ? rank(label.score(), order).second : 0,
                                       comparesSurcharge ? label.surcharge : 0);
                return adds ? byBits->insert(place, key) : !byBits->dominates(place, key);
            }
            const bool hasFreshSet = label.state.things.isFresh();
            ThingOrder::Key key(label.state, label.surcharge);
            key.bits = bits;
            if (byThings->dominates(thingPlaces.of(place, bits), key))
                return false;
            if (adds)
                byThings->insert(thingPlaces.of(place, bits), key);
            else if (hasFreshSet)
                bytesOfSets += bytesPerSet;
            return true;
        }

        bool canBeatLastRoute(const Label& label) const {
            return rank(label.score(), order).second < secondMeasureToBeat;
        }

        bool open(const Label& label) {
            const auto place = static_cast<std::uint32_t>(size.numberOf(label.state.at));
            return isNew(place, label, closesEarly) &&
                   (closesEarly || (canBeatLastRoute(label) && isQuickestQueued(place, label)));
        }
        bool close(const Label& label) {
            return canBeatLastRoute(label) &&
                   (closesEarly || isNew(size.numberOf(label.state.at), label, true));
        }

        /// A group leads to the same cells from wherever it is taken, so only labels that are not dominated
        /// among all who could take it need try. That makes k portals cost O(k), not O(k^2).
        bool opensGroup(const Label& label, int group) {
            // A start has not had its own cell's effects, so someone must still be let through to enter that.
            if (!sharesGroups || (label.isStart() && !wasOpenedByStart[group])) {
                wasOpenedByStart.set(group);
                return true;
            }
            return isNew(size.area() + group, label, true);
        }

        const Game& game;
        Size size;
        Objective order;
        const BitGrid* timedCells;
        bool sharesGroups;
        bool comparesSecondMeasure;
        bool comparesSurcharge;
        bool closesEarly;
        std::vector<std::uint32_t> queuedBy; ///< For each state, one more than its least seconds.
        SubPlaces thingPlaces;
        std::unique_ptr<Dominance> byBits; ///< One of these two is null.
        std::unique_ptr<Antichains<ThingOrder>> byThings;
        std::size_t bytesPerSet = 0;
        std::size_t bytesOfSets = 0;
        std::int64_t secondMeasureToBeat = unlimited;
        std::bitset<StepList::groupCount> wasOpenedByStart;
    };

    using Loop = BestFirst<OpenList, ClosedList>;

    std::size_t memoryBound_;
    std::size_t area_;
    std::size_t charged_ = 0;
    OpenList open_;
    ClosedList closed_;
    Loop loop_;
};

} // namespace dunzou
