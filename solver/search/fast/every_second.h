#pragma once

#include "solver/search/fast/step_costs.h"
#include "solver/search/solve.h"

namespace dunzou {

/// Solves levels of walls, short steps and towers under every-second.
///
/// Damage then adds up step by step as time does, and depends on nothing but the cell that is entered. The
/// hero has no other state, so one objective is a shortest path under lexicographic costs, and a cap or the
/// front is a bi-objective search over cells.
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

    SearchOptions options_;
    StepCosts costs_;
    Position start_;
    Position goal_;
};

} // namespace dunzou
