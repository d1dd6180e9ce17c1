#pragma once

#include "solver/model/kind_set.h"
#include "solver/model/map.h"
#include "solver/search/bit_grid.h"

namespace dunzou {

/// A map as the searches see it: where the hero can walk, and what each tower kind covers.
/// Refers to the map, which must outlive it.
class Terrain {
public:
    /// Throws std::invalid_argument if the map or a tower kind is past the limits.
    Terrain(const Map& map, const std::stop_token& stop);

    [[nodiscard]] const Map& map() const { return map_; }
    [[nodiscard]] const BitGrid& walkable() const { return walkable_; }

    /// The kinds that stand on the map and do damage. No other kind can change a score.
    [[nodiscard]] KindSet harmful() const { return harmful_; }

    /// Requires a harmful kind.
    [[nodiscard]] const BitGrid& coveredBy(Kind kind) const { return covered_[kind]; }
    [[nodiscard]] KindSet kindsCovering(Position at) const;

    /// The walkable cells that no kind outside `allowed` covers.
    [[nodiscard]] BitGrid openTo(KindSet allowed) const;

    /// What paying each of these harmful kinds once costs.
    [[nodiscard]] int damageOf(KindSet kinds) const;

    /// Every set of harmful kinds that includes `required`, cheapest first, and so subsets before supersets.
    [[nodiscard]] std::vector<KindSet> setsByDamage(KindSet required = {}) const;

private:
    void addTower(Position at);

    const Map& map_;
    BitGrid walkable_;
    std::array<BitGrid, kindCount> covered_;
    KindSet harmful_;
};

/// For each cell, the summed damage of every single tower that covers it. O(cells + towers * range).
[[nodiscard]] Grid<std::uint32_t> damagePerSecond(const Map& map, const std::stop_token& stop);

} // namespace dunzou
