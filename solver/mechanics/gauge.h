#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/level.h"

/// The gauge: a wall-breaking budget, a bomb timer or a torch. The state is what it holds, and more is never
/// worse.
namespace dunzou::gauge {

[[nodiscard]] inline bool admits(int held, const Piece& entered) {
    return !entered.drain || held > 0;
}

[[nodiscard]] inline int after(int held, const Piece& entered, int full) {
    return entered.refill ? full : held - (entered.drain ? 1 : 0);
}

/// What it must hold before entering, so as to hold `needed` afterwards. Requires that a full one would do.
[[nodiscard]] inline int neededBefore(int needed, const Piece& entered) {
    return (entered.refill ? 0 : needed) + (entered.drain ? 1 : 0);
}

} // namespace dunzou::gauge
