#pragma once

#include "solver/search/fast/kind_sets.h"
#include "solver/search/solve.h"

#include <functional>

namespace dunzou {

/// Solves levels of walls, short steps and a few kinds of tower under once-per-kind.
///
/// Damage depends only on the set of kinds paid, so a route that pays the set S keeps to the cells that no
/// kind outside S covers. Conversely, any route over those cells pays at most S. So the least damage is that
/// of the cheapest set whose cells connect the ends, which a flood fill tells, and each Pareto-optimal route
/// is the quickest route of some set. There are at most 256 sets.
class OncePerKindSearch {
public:
    OncePerKindSearch(const Terrain& terrain, const SearchOptions& options);

    [[nodiscard]] std::optional<std::int64_t> leastDamage() const;
    [[nodiscard]] std::optional<Route> safest() const;
    [[nodiscard]] std::optional<Route> fastest() const;
    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage) const;
    [[nodiscard]] Front front(const OnRoute& onRoute) const;

private:
    using Found = std::function<void(Mask allowed, Route route)>;
    enum class Keep { Fastest, ParetoOptimal };

    [[nodiscard]] bool connects(Mask allowed) const;
    [[nodiscard]] std::optional<Mask> cheapestConnecting() const;
    [[nodiscard]] Mask kindsPaidOn(const Path& path) const;

    /// The quickest route that enters no cell covered by a kind outside `allowed`.
    [[nodiscard]] std::optional<Route> quickest(Mask allowed) const;

    /// Reports the quickest route of each set that costs at most `maxDamage`. It goes from large sets to
    /// small, and skips a set if a larger one had no route, or had one that pays only kinds of the smaller.
    void survey(std::int64_t maxDamage, Keep keep, const Found& found) const;

    const Terrain& terrain_;
    SearchOptions options_;
    KindSets cover_;
    Position start_;
    Position goal_;
    std::vector<Mask> sets_; ///< Those that pay for the goal's cell, cheapest first.
};

} // namespace dunzou
