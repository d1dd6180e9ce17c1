#pragma once

#include <bit>
#include <cstdint>

namespace dunzou {

/// A set of a legend's keys, or of its tower kinds: one bit each, in the order of their symbols.
using Mask = std::uint32_t;

[[nodiscard]] constexpr bool includes(Mask set, Mask subset) {
    return (subset & ~set) == 0;
}

/// Calls `visit(index)` for each bit that is set.
template <class Visit>
constexpr void forEachBit(Mask set, Visit visit) {
    for (; set != 0; set &= set - 1)
        visit(std::countr_zero(set));
}

} // namespace dunzou
