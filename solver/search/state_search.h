#pragma once

#include "solver/search/dominance.h"
#include "solver/search/harm.h"
#include "solver/search/ranked_queue.h"

#include <bitset>

namespace dunzou {

/// Thrown by a search that meets its memory bound before it has an answer.
struct OutOfRoom : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "the search met its memory bound"; }
};

/// The search for any mix of mechanics: Dijkstra's algorithm over the hero's whole state, and Martins's label
/// setting (1984) where damage and time trade off. It keeps only states that are reached, and drops one when
/// an earlier state on its cell is as good in every way.
class StateSearch {
public:
    /// A partial route.
    struct Label {
        HeroState hero;
        int surcharge = 0;          ///< Of its start.
        std::uint32_t previous = 0; ///< The step before, in the search's trail.

        [[nodiscard]] Score score() const { return hero.score + Score{0, surcharge}; }
    };

    struct Query {
        Objective order = Objective::Safest;
        std::optional<std::int64_t> maxDamage;
        bool keepsTradeOffs = false; ///< Lists every unbeaten score of a cell, not just the best.
        bool seeksGoal = true;       ///< Otherwise the goals and the time limit play no part.
        std::optional<Label> from;   ///< In place of the level's starts.
        /// Makes it A*, by the time that is left. Requires that it seeks the goal, on a terrain without
        /// portals.
        bool isGuided = false;
    };

    StateSearch(const Harm& harm, const Query& query, const SearchOptions& options);

    /// The next partial route that is worth having, in the query's order. Throws OutOfRoom.
    [[nodiscard]] std::optional<Label> next();
    /// The next of them that is on a goal and better than the last such by the second measure.
    [[nodiscard]] std::optional<Route> nextRoute();
    /// Whether the label that `next` gave last has yet to move.
    [[nodiscard]] bool isAtStart() const { return trail_.back().previous == noStep; }

    /// Counts what the caller keeps against the memory bound.
    void charge(std::size_t bytes) { chargedBytes_ += bytes; }

private:
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    static constexpr std::uint32_t noStep = ~std::uint32_t{0};

    struct Step {
        std::uint32_t cell;
        std::uint32_t previous;
    };

    [[nodiscard]] std::uint32_t numberOf(Position at) const { return at.row * size_.columns + at.column; }
    [[nodiscard]] Merits meritsOf(const Label& label) const;
    [[nodiscard]] bool isPointless(const Label& label) const;
    void offer(const Label& label);
    void expand(Label label);
    [[nodiscard]] bool isFirstThroughPortals(const Label& label, bool isStart);
    [[nodiscard]] Path lastPath() const;
    void requireRoom() const;

    const Harm& harm_;
    const Terrain& terrain_;
    Size size_;
    Query query_;
    const SearchOptions& options_;
    bool comparesSecondMeasure_;
    std::int64_t mostSeconds_ = unlimited;
    std::int64_t secondMeasureToBeat_ = unlimited;
    std::optional<Grid<std::int32_t>> toGoal_;
    Dominance dominance_;
    RankedQueue<Label> queue_;
    std::deque<Step> trail_;
    std::bitset<128> hasLeftStartByPortal_;
    std::size_t chargedBytes_ = 0;
};

} // namespace dunzou
