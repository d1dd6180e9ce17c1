#pragma once

#include "solver/search/fast/time_to_goal.h"
#include "solver/search/fast/tower_cuts.h"
#include "solver/search/solve.h"

namespace dunzou {

/// These tell whether a search has enough states to pay for work that prepares it.
[[nodiscard]] bool isLarge(const Terrain& terrain);
[[nodiscard]] bool hasManyKeySets(const Terrain& terrain);

/// Answers the same questions as the two searches for towers, by the general search with whatever heuristics
/// the level allows. A question that meets the memory bound throws MemoryBoundReached, unless it says
/// otherwise.
class AnyLevelSearch {
public:
    AnyLevelSearch(const Terrain& terrain, SearchOptions options);

    [[nodiscard]] std::optional<Route> safest();
    [[nodiscard]] std::optional<Route> fastest();
    /// Nothing if it meets the memory bound. Requires that `safest` has found a route within the cap.
    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage);
    [[nodiscard]] Front front(const OnRoute& onRoute);

    /// What is known once a question has met the memory bound.
    [[nodiscard]] Solution bestEffort();

private:
    [[nodiscard]] bool plansKeys() const { return timeToGoal_ && timeToGoal_->keys() != 0; }
    /// By the heuristic alone, if there is one and it finds a way.
    [[nodiscard]] std::optional<std::int64_t> leastSeconds() const;
    [[nodiscard]] Query queryFor(Objective order, std::optional<std::int64_t> maxDamage = {});
    std::optional<Route> run(const Query& query);
    /// A legal route that is found quickly, but need not be the best. Nothing tells nothing.
    std::optional<Route> guess(Objective order, std::optional<std::int64_t> maxDamage = {});
    void keep(const Route& route);
    [[nodiscard]] Route fastestPastTowers(const Route& known, std::int64_t maxDamage);

    const Terrain& terrain_;
    SearchOptions options_;
    std::optional<TimeToGoal> timeToGoal_;
    std::optional<BitGrid> timedCells_;
    std::optional<TowerCuts> cuts_;
    std::vector<std::int64_t> secondsAfterThings_;
    Route bestFound_;
    Score lowerBound_;
};

} // namespace dunzou
