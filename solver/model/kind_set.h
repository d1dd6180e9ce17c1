#pragma once

#include "solver/model/cell.h"

#include <cstdint>

namespace dunzou {

/// A set of tower kinds, one bit a kind.
struct KindSet {
    std::uint8_t bits = 0;

    static constexpr int possibleSets = 1 << kindCount;

    [[nodiscard]] static constexpr KindSet fromBits(int bits) { return {static_cast<std::uint8_t>(bits)}; }
    [[nodiscard]] static constexpr KindSet of(Kind kind) { return fromBits(1 << kind); }
    [[nodiscard]] static constexpr KindSet all() { return fromBits(possibleSets - 1); }

    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    [[nodiscard]] constexpr bool contains(Kind kind) const { return (bits >> kind & 1) != 0; }
    [[nodiscard]] constexpr bool includes(KindSet other) const { return (other - *this).empty(); }
    constexpr void insert(Kind kind) { *this = *this | of(kind); }

    friend constexpr KindSet operator|(KindSet a, KindSet b) { return fromBits(a.bits | b.bits); }
    friend constexpr KindSet operator&(KindSet a, KindSet b) { return fromBits(a.bits & b.bits); }
    friend constexpr KindSet operator-(KindSet a, KindSet b) { return fromBits(a.bits & ~b.bits); }
    friend constexpr bool operator==(KindSet, KindSet) = default;
};

} // namespace dunzou
