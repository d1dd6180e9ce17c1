#pragma once

#include "solver/bits/bit_grid.h"
#include "solver/model/route.h"

#include <optional>

namespace dunzou {

/// Cells that can be entered only so many times in all.
struct Tolls {
    static constexpr int mostCharges = 15;

    const BitGrid* cells = nullptr;
    int charges = 0;
};

/// A walk over `open` cells with the fewest steps. It is A* by Manhattan distance on 64 cells at a time: a
/// step towards the goal leaves the estimate as it is, so all cells of one estimate are a flood fill. O(cells
/// / 64) on open ground, and O(cells × charges) at worst.
[[nodiscard]] std::optional<Path> shortestWalk(const BitGrid& open, Position start, Position goal,
                                               Tolls tolls, const std::stop_token& stop);

/// Whether that beats breadth-first search by enough to matter: the map is large, and its cells form areas
/// and not corridors, in which a word holds too few of them.
[[nodiscard]] bool gainsByWords(const BitGrid& open);

} // namespace dunzou
