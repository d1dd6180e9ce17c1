#pragma once

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/route.h"

#include <optional>

namespace dunzou {

/// Cells that can be entered only so many times in all.
struct Tolls {
    static constexpr int mostCharges = 15;

    const BitGrid* cells = nullptr;
    int charges = 0;
};

/// Finds a walk over `open` cells with the fewest steps, by A* on 64 cells at a time.
///
/// The heuristic is the Manhattan distance. A step towards the goal leaves the estimate of the whole walk as
/// it is, and any other raises it by 2. So all cells of one estimate are a flood fill by steps towards the
/// goal, in any order, and the steps away from its cells seed the next. With tolls there is a layer for each
/// number paid, and reaching a cell closes it in every dearer layer too. O(cells / 64) on open ground, and
/// O(cells × charges) at worst.
[[nodiscard]] std::optional<Path> shortestWalk(const BitGrid& open, Position start, Position goal,
                                               Tolls tolls, const std::stop_token& stop);

/// Whether that beats breadth-first search by enough to matter: the map is large, and its cells form areas
/// and not corridors, in which a word holds too few of them.
[[nodiscard]] bool gainsByWords(const BitGrid& open);

} // namespace dunzou
