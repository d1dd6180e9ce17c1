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
    // Each set has its damage above its bits. A kind doubles the list, which only has to be merged again.
    const Mask optional = terrain_.harmful() & ~required;
    std::vector<std::uint64_t> priced(std::size_t{2} << std::popcount(optional), required);
    const auto scratch = priced.begin() + std::ssize(priced) / 2;
    std::ptrdiff_t count = 1;
    forEachBit(optional, [&](int kind) {
        const std::uint64_t added =
            static_cast<std::uint64_t>(terrain_.level().legend.towerOf(kind).damage) << 32 | Mask{1} << kind;
        std::copy_n(priced.begin(), count, scratch);
        std::transform(scratch, scratch + count, scratch + count,
                       [=](std::uint64_t set) { return set + added; });
        std::merge(scratch, scratch + count, scratch + count, scratch + 2 * count, priced.begin());
        count *= 2;
    });
    return {priced.begin(), scratch};
}

} // namespace dunzou
