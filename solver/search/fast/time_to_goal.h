#pragma once

#include "solver/search/general_search.h"
#include "solver/search/terrain.h"

namespace dunzou {

class Collectables;

/// The seconds from a state to the end of a route, if only walls and deadly towers stood in the way, every
/// move were as cheap as the cheapest, and whatever is used up were gone. These are exact distances in a
/// graph that holds every step of the real game at no more than its real time, so the heuristic is
/// consistent.
///
/// Where there are things to collect, it takes the best order of those that are left, from a table by Held
/// and Karp (1962). That costs O(2^n n^2) time for n things, and is left out if it would not fit in the
/// memory bound.
class TimeToGoal {
public:
    TimeToGoal(const Terrain& terrain, const SearchOptions& options);

    /// Gives `noWayToGoal` where there is none.
    [[nodiscard]] std::int64_t from(const State& state) const {
        return collectables_ != nullptr ? tourFrom(state) : toGoal_[state.at];
    }
    /// The same with nothing left to collect.
    [[nodiscard]] std::int64_t fromCell(Position at) const { return toGoal_[at]; }
    [[nodiscard]] std::size_t bytes() const { return tours_.size() * sizeof(std::int32_t); }

private:
    void planTours(const std::stop_token& stop);
    [[nodiscard]] std::int64_t tourFrom(const State& state) const;

    Grid<std::int32_t> toGoal_;
    const Collectables* collectables_; ///< Null without a table.
    std::vector<Grid<std::int32_t>> toThing_;
    std::vector<std::int32_t>
        tours_; ///< For each set of things that are left, the seconds from each thing on.
};

} // namespace dunzou
