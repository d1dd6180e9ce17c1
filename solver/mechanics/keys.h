#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/model/legend_tables.h"

/// Keys and doors. The state is the set of keys held, and more keys are never worse.
namespace dunzou::keys {

[[nodiscard]] inline bool admit(Mask held, const Legend::Tables::Entry& entered) {
    return includes(held, entered.door);
}

[[nodiscard]] inline Mask after(Mask held, const Legend::Tables::Entry& entered) {
    return held | entered.key;
}

/// What must be held before entering, so as to hold `needed` afterwards.
[[nodiscard]] inline Mask neededBefore(Mask needed, const Legend::Tables::Entry& entered) {
    return (needed & ~Mask{entered.key}) | entered.door;
}

} // namespace dunzou::keys
