#pragma once

#include "solver/judge/mistakes.h"

namespace dunzou {

/// What a known mistake makes of one map, beside the right route.
struct MistakenSearch {
    /// Requires a map that is legal for the mistake's problem. Throws Cancelled.
    MistakenSearch(const Mistake& mistake, Ties ties, const LevelPointer& level, const std::stop_token& stop);

    LevelPointer map;
    SearchPointer log;
    Route route;         ///< Empty if it finds none. It may break the map's rules.
    Route deadEnd;       ///< Without a route, its own way to the cell of the right one before the parting.
    LevelPointer asRead; ///< A map on which those two are legal.
    Route rightRoute;    ///< Empty if there is none.
    /// The last cell that the two routes share. If they are the same or one is missing, it is the first cell
    /// of a route that the other search does not reach with the same score.
    std::optional<Position> parting;

    /// One sentence on what happens at the parting. Requires a parting.
    [[nodiscard]] QString describeParting() const;
};

} // namespace dunzou
