#pragma once

#include "solver/mechanics/terrain.h"

/// Chooses the search. The functions of `solver/level.h` are these on a terrain of their own.
namespace dunzou {

/// Whether a step's cost lies in its cell alone and is small, and tower kinds are few, as the fast searches
/// need. O(cells) at worst.
[[nodiscard]] bool hasPlainSteps(const Terrain& terrain);
/// Whether the fast searches also fit its ends, one of each, and its time limit.
[[nodiscard]] bool isPlain(const Terrain& terrain);

/// Where nothing hurts the two damage rules agree, and once-per-kind has the quicker searches.
[[nodiscard]] bool hurtsEverySecond(const Terrain& terrain);

[[nodiscard]] Solution solve(const Terrain& terrain, const SearchOptions& options = {});

/// Hears of unbeaten routes while a long search goes on: the two ends first where that is quick, and so some
/// twice.
using OnRoute = std::function<void(const Route& route)>;
[[nodiscard]] Front findFront(const Terrain& terrain, const SearchOptions& options = {},
                              const OnRoute& onRoute = {});

/// As `solve`, for a caller that needs only the status and the damage. Under once-per-kind that takes no
/// route, and is much quicker.
[[nodiscard]] Solution solveForDamage(const Terrain& terrain, const SearchOptions& options = {});

} // namespace dunzou
