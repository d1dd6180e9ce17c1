#pragma once

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/level.h"

namespace dunzou {

/// The part of a route across which a barrier is sought.
struct Crossing {
    const Path& path;
    int middle;
    int reach; ///< In steps, to either side.
};

/// The fewest `cuttable` cells that part the route before the crossing from the route after it: a minimum
/// vertex cut, by Ford and Fulkerson. It goes by the hero's moves over `open` cells near the crossing, and
/// knows no other rule. Empty if there is no short one.
[[nodiscard]] Path narrowestBarrier(const Crossing& crossing, const std::vector<Way>& ways,
                                    const BitGrid& open, const BitGrid& cuttable);

} // namespace dunzou
