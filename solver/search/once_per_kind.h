#pragma once

#include "solver/search/solve.h"
#include "solver/search/terrain.h"

#include <functional>

namespace dunzou {

/// Under once-per-kind, damage depends only on the set of kinds paid. So each question becomes one about
/// sets: which of them open a way from start to goal, and how quick that way is.
/// Requires a walkable start and goal.
class OncePerKindSearch {
public:
    OncePerKindSearch(const Terrain& terrain, const SearchOptions& options);

    [[nodiscard]] std::optional<std::int64_t> leastDamage() const;
    [[nodiscard]] std::optional<Route> safest() const;
    [[nodiscard]] std::optional<Route> fastest() const;
    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage) const;
    [[nodiscard]] Front front() const;

private:
    using Found = std::function<void(KindSet allowed, Route route)>;
    enum class Keep { Fastest, EveryUnbeaten };

    [[nodiscard]] bool connects(KindSet allowed) const;
    [[nodiscard]] std::optional<KindSet> cheapestConnecting() const;
    [[nodiscard]] KindSet kindsPaidOn(const Path& path) const;

    /// The quickest route that enters no cell covered by a kind outside `allowed`.
    [[nodiscard]] std::optional<Route> quickest(KindSet allowed) const;

    /// Reports the quickest route of each set that costs at most `maxDamage`, but for the sets that a
    /// superset's result already rules out.
    void survey(std::int64_t maxDamage, Keep keep, const Found& found) const;

    const Terrain& terrain_;
    const SearchOptions& options_;
    Position start_;
    Position goal_;
    std::vector<KindSet> sets_; ///< Those that pay for the goal's cell, cheapest first.
};

} // namespace dunzou
