#include "solver/mechanics/towers.h"

#include "solver/bits/zeroed.h"
#include "solver/mechanics/terrain_cache.h"

#include <numeric>

namespace dunzou {
namespace {

Grid<std::uint32_t> sumDamage(const Terrain& terrain, const std::stop_token& stop) {
    // Each tower marks where its cover begins and ends in every row; a running sum fills it in.
    const Size size = terrain.level().size();
    Grid<std::uint32_t> damage(size, zeroed<std::uint32_t>(size.area(), stop));
    forEachBit(terrain.harmful(), [&](int kind) {
        const Tower tower = terrain.tables().towerOf(kind);
        const auto mark = [&](int row, int left, int right) {
            damage[{row, left}] += tower.damage;
            if (right + 1 < size.columns)
                damage[{row, right + 1}] -= tower.damage;
        };
        terrain.towersOf(kind, stop).forEach([&](Position at) {
            throwIfCancelled(stop);
            if (!tower.needsSight)
                return forEachRowInRange(size, at, tower.range, mark);
            for (const Position seen : cellsCovered(terrain.level(), at, tower))
                mark(seen.row, seen.column, seen.column);
        });
    });
    for (int row = 0; row < size.rows; ++row) {
        throwIfCancelled(stop);
        std::partial_sum(damage.row(row).begin(), damage.row(row).end(), damage.row(row).begin());
    }
    return damage;
}

} // namespace

std::shared_ptr<const Grid<std::uint32_t>> damagePerSecond(const Terrain& terrain,
                                                           const std::stop_token& stop) {
    return terrain.cache().damagePerSecond.get([&] { return sumDamage(terrain, stop); });
}

std::shared_ptr<const Cover> coverOf(const Terrain& terrain, const std::stop_token& stop) {
    return terrain.cache().cover.get([&] { return Cover(terrain, stop); });
}

Cover::Cover(const Terrain& terrain, const std::stop_token& stop)
    : tables_(terrain.tables()), harmful_(terrain.harmful()), walkable_(terrain.walkable()),
      covered_(std::bit_width(terrain.harmful())) {
    forEachBit(terrain.harmful(), [&](int kind) {
        const Tower& tower = terrain.tables().towerOf(kind);
        BitGrid& covered = covered_[kind] = terrain.towersOf(kind, stop);
        if (!tower.needsSight)
            return covered.dilate(tower.range, stop);
        terrain.towersOf(kind, stop).forEach([&](Position at) {
            throwIfCancelled(stop);
            for (const Position seen : cellsCovered(terrain.level(), at, tower))
                covered.insert(seen);
        });
    });
}

BitGrid Cover::openTo(Mask allowed) const {
    BitGrid open = walkable_;
    forEachBit(harmful_ & ~allowed, [&](int kind) { open -= covered_[kind]; });
    return open;
}

std::vector<Mask> Cover::setsByDamage(Mask required) const {
    const Mask optional = harmful_ & ~required;
    std::vector<std::pair<int, Mask>> priced;
    priced.reserve(std::size_t{1} << std::popcount(optional));
    for (Mask extra = optional;; extra = (extra - 1) & optional) {
        priced.emplace_back(tables_.damageOf(extra), extra);
        if (extra == 0)
            break;
    }
    std::ranges::sort(priced);
    std::vector<Mask> sets(priced.size());
    std::ranges::transform(priced, sets.begin(), [=](auto each) { return each.second | required; });
    return sets;
}

} // namespace dunzou
