#pragma once

#include "solver/mechanics/towers.h"
#include "solver/search/solve.h"

#include <functional>

namespace dunzou {

/// Under once-per-kind, damage depends only on the set of kinds paid. So each question becomes one about
/// sets: which of them open a way from start to goal, and how quick that way is.
/// Requires a plain terrain.
class OncePerKindSearch {
public:
    OncePerKindSearch(const Terrain& terrain, const SearchOptions& options);

    [[nodiscard]] std::optional<std::int64_t> leastDamage() const;
    [[nodiscard]] std::optional<Route> safest() const;
    [[nodiscard]] std::optional<Route> fastest() const;
    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage) const;
    [[nodiscard]] Front front() const;

private:
    using Found = std::function<void(Mask allowed, Route route)>;
    enum class Keep { Fastest, EveryUnbeaten };

    [[nodiscard]] bool connects(Mask allowed) const;
    [[nodiscard]] std::optional<Mask> cheapestConnecting() const;
    [[nodiscard]] Mask kindsPaidOn(const Path& path) const;

    /// The quickest route that enters no cell covered by a kind outside `allowed`.
    [[nodiscard]] std::optional<Route> quickest(Mask allowed) const;

    /// Reports the quickest route of each set that costs at most `maxDamage`. It goes from large sets to
    /// small, and skips a set if a larger one had no route, or had one that pays only kinds of the smaller.
    void survey(std::int64_t maxDamage, Keep keep, const Found& found) const;

    const Terrain& terrain_;
    const SearchOptions& options_;
    const Cover& cover_;
    Position start_;
    Position goal_;
    std::vector<Mask> sets_; ///< Those that pay for the goal's cell, cheapest first.
};

} // namespace dunzou
