#include "solver/search/fast/kind_sets.h"

#include "solver/rules/mechanics/towers.h"

namespace dunzou {

KindSets::KindSets(const Terrain& terrain, const std::stop_token& stop) : terrain_(terrain) {
    if (terrain.towers() != nullptr)
        terrain.towers()->cover(stop);
}

Mask KindSets::kindsAt(Position at) const {
    return terrain_.towers() != nullptr ? terrain_.towers()->kindsAt(at) : 0;
}

BitGrid KindSets::openTo(Mask allowed) const {
    BitGrid open = terrain_.walkable();
    forEachBit(terrain_.harmful() & ~allowed, [&](int kind) { open -= terrain_.towers()->cover({})[kind]; });
    return open;
}

std::vector<Mask> KindSets::byDamage(Mask required) const {
    const Mask optional = terrain_.harmful() & ~required;
    std::vector<std::pair<int, Mask>> priced;
    priced.reserve(std::size_t{1} << std::popcount(optional));
    for (Mask extra = optional;; extra = (extra - 1) & optional) {
        priced.emplace_back(terrain_.level().legend.damageOf(extra), extra);
        if (extra == 0)
            break;
    }
    std::ranges::sort(priced);
    std::vector<Mask> sets(priced.size());
    std::ranges::transform(priced, sets.begin(), [=](auto each) { return each.second | required; });
    return sets;
}

} // namespace dunzou
