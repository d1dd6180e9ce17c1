#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <cstdint>

namespace dunzou {

/// A set of a legend's keys, or of its tower kinds: one bit each, in the order of their symbols.
using Mask = std::uint32_t;

constexpr bool includes(Mask set, Mask subset) {
    return (subset & ~set) == 0;
}

/// Calls `visit(index)` for each bit that is set.
template <class Visit>
void forEachBit(Mask set, Visit visit) {
    for (int index = 0; set != 0; set >>= 1, ++index) {
        if ((set & 1) != 0)
            visit(index);
    }
}

} // namespace dunzou
