#pragma once

#include "solver/mechanics/terrain.h"
#include "solver/mechanics/tower_range.h"

/// Towers. Under once-per-kind the state is the set of kinds paid, and fewer are never worse.
namespace dunzou {

/// For each cell, the summed damage of every single tower that covers it. O(cells + towers * range), or
/// range³ for a tower that needs sight; the terrain then keeps it.
[[nodiscard]] std::shared_ptr<const Grid<std::uint32_t>> damagePerSecond(const Terrain& terrain,
                                                                         const std::stop_token& stop);

/// What each harmful kind covers. Refers to the legend, which must outlive it.
class Cover {
public:
    Cover(const Terrain& terrain, const std::stop_token& stop);

    /// Requires a harmful kind.
    [[nodiscard]] const BitGrid& of(int kind) const { return covered_[kind]; }
    [[nodiscard]] Mask kindsAt(Position at) const {
        Mask kinds = 0;
        forEachBit(harmful_, [&](int kind) { kinds |= Mask{covered_[kind].contains(at)} << kind; });
        return kinds;
    }

    /// The walkable cells that no kind outside `allowed` covers.
    [[nodiscard]] BitGrid openTo(Mask allowed) const;

    /// Every set of harmful kinds that includes `required`, cheapest first, and so subsets before supersets.
    [[nodiscard]] std::vector<Mask> setsByDamage(Mask required = 0) const;

private:
    const Legend::Tables& tables_;
    Mask harmful_;
    BitGrid walkable_;
    std::vector<BitGrid> covered_;
};

/// The terrain keeps it.
[[nodiscard]] std::shared_ptr<const Cover> coverOf(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
