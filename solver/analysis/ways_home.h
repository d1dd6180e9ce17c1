#pragma once

#include "solver/search/state_search.h"

namespace dunzou {

/// The rest of a route, from a cell that the hero stands on to a goal: what it costs, and what it asks of
/// him.
struct WayHome {
    Position from;
    Score score;
    Mask kinds = 0; ///< That it pays under once-per-kind, as if none were paid before.
    Mask keysNeeded = 0;
    int gaugeNeeded = 0;
    std::int64_t latestClock = Fire::never; ///< To set out at, or the fire wins.

    /// The score of the whole route, if this hero can go this way.
    [[nodiscard]] std::optional<Score> after(const StateSearch::Label& label, const Terrain& terrain) const;
};

/// Calls `visit` for every way home that no other from its cell beats. This is the state search run
/// backwards, with needs in place of possessions. Throws OutOfRoom when it takes more than the memory bound.
void forEachWayHome(const Harm& harm, const SearchOptions& options,
                    const std::function<void(const WayHome&)>& visit);

} // namespace dunzou
