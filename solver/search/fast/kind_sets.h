#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// The map as it is to a hero who may pay only certain kinds of tower. Refers to the terrain.
class KindSets {
public:
    KindSets(const Terrain& terrain, const std::stop_token& stop);

    /// The harmful kinds that cover the cell.
    [[nodiscard]] Mask kindsAt(Position at) const;
    /// The walkable cells that no kind outside `allowed` covers.
    [[nodiscard]] BitGrid openTo(Mask allowed) const;
    /// Every set of harmful kinds that includes `required`, cheapest first, and so subsets before supersets.
    [[nodiscard]] std::vector<Mask> byDamage(Mask required = 0) const;

private:
    const Terrain& terrain_;
};

} // namespace dunzou
