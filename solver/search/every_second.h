#pragma once

#include "solver/search/routes.h"
#include "solver/search/step_costs.h"

namespace dunzou {

/// Under every-second, damage adds up step by step as time does. One objective is then a shortest path,
/// and a cap or the front a bi-objective search. Requires a plain terrain.
class EverySecondSearch {
public:
    EverySecondSearch(const Terrain& terrain, const SearchOptions& options);

    [[nodiscard]] std::optional<Route> safest() const { return best(Objective::Safest); }
    [[nodiscard]] std::optional<Route> fastest() const { return best(Objective::Fastest); }

    /// Requires that some route meets the cap. Gives nothing if the memory bound stops the search.
    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage) const;
    [[nodiscard]] Front front(const OnRoute& onRoute) const;

private:
    [[nodiscard]] std::optional<Route> best(Objective objective) const;

    const SearchOptions& options_;
    StepCosts costs_;
    Position start_;
    Position goal_;
};

} // namespace dunzou
