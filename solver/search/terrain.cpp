#include "solver/search/terrain.h"

#include "solver/model/cancellation.h"
#include "solver/search/bytes.h"
#include "solver/search/zeroed.h"

#include <numeric>
#include <stdexcept>

namespace dunzou {
namespace {

void requireWithinLimits(const Map& map) {
    if (map.cells.rows() > maxMapSide || map.cells.columns() > maxMapSide)
        throw std::invalid_argument("a map's side is at most 4096");
    for (const auto& kind : map.rules.towers) {
        if (kind && (kind->range < 0 || kind->range > maxTowerRange || kind->damage < 0 ||
                     kind->damage > maxTowerDamage))
            throw std::invalid_argument("a tower's range is 0 to 64, and its damage 0 to 999");
    }
}

void requireKnownCells(std::span<const Cell> cells) {
    // No branch, so that the compiler can check many cells at once.
    unsigned char unknown = 0;
    for (const Cell cell : cells) {
        const auto within = [cell](Cell first, int count) {
            return static_cast<unsigned char>(symbolOf(cell) - symbolOf(first)) < count;
        };
        unknown |=
            static_cast<unsigned char>((cell != Cell::Floor) & (cell != Cell::Wall) &
                                       !within(monster(1), maxHitPoints) & !within(tower(0), kindCount));
    }
    if (unknown != 0)
        throw std::invalid_argument("a cell is floor, a wall, a monster or a tower");
}

struct Classified {
    BitGrid::Word notWalls = 0;
    BitGrid::Word towers = 0;
};

/// Sorts up to 64 cells into bits, using that in ASCII walls < floor < monsters < towers.
Classified classify(std::span<const Cell> cells) {
    static_assert(Cell::Wall < Cell::Floor && Cell::Floor < monster(1) && monster(maxHitPoints) < tower(0));
    Classified result;
    std::size_t i = 0;
    for (; i + bytes::perWord <= cells.size(); i += bytes::perWord) {
        const std::uint64_t eight = bytes::load(&cells[i]);
        result.notWalls |= bytes::atLeast(eight, symbolOf(Cell::Floor)) << i;
        result.towers |= bytes::atLeast(eight, symbolOf(tower(0))) << i;
    }
    for (; i < cells.size(); ++i) {
        result.notWalls |= static_cast<BitGrid::Word>(cells[i] != Cell::Wall) << i;
        result.towers |= static_cast<BitGrid::Word>(isTower(cells[i])) << i;
    }
    return result;
}

} // namespace

Terrain::Terrain(const Map& map, const std::stop_token& stop) : map_(map), walkable_(map.size()) {
    requireWithinLimits(map);
    requireKnownCells(map.cells.values());
    const int columns = map.cells.columns();
    for (int row = 0; row < map.cells.rows(); ++row) {
        throwIfCancelled(stop);
        for (int left = 0; left < columns; left += BitGrid::wordBits) {
            const int width = std::min(BitGrid::wordBits, columns - left);
            auto [notWalls, towers] = classify(map.cells.row(row).subspan(left, width));
            walkable_.row(row)[left / BitGrid::wordBits] = notWalls;
            for (; towers != 0; towers &= towers - 1)
                addTower({row, left + std::countr_zero(towers)});
        }
    }
    for (Kind kind = 0; kind < kindCount; ++kind) {
        if (!harmful_.contains(kind))
            continue;
        if (map.rules.blocks(tower(kind)))
            walkable_ -= covered_[kind];
        if (const auto& definition = map.rules.towers[kind]; definition && definition->damage > 0)
            covered_[kind].dilate(definition->range, stop);
        else
            harmful_ = harmful_ - KindSet::of(kind);
    }
}

void Terrain::addTower(Position at) {
    const Kind kind = kindOf(map_.cells[at]);
    if (!harmful_.contains(kind)) {
        harmful_.insert(kind);
        covered_[kind] = BitGrid(map_.size());
    }
    covered_[kind].insert(at);
}

KindSet Terrain::kindsCovering(Position at) const {
    KindSet kinds;
    for (Kind kind = 0; kind < kindCount; ++kind) {
        if (harmful_.contains(kind) && covered_[kind].contains(at))
            kinds.insert(kind);
    }
    return kinds;
}

BitGrid Terrain::openTo(KindSet allowed) const {
    BitGrid open = walkable_;
    for (Kind kind = 0; kind < kindCount; ++kind) {
        if ((harmful_ - allowed).contains(kind))
            open -= covered_[kind];
    }
    return open;
}

int Terrain::damageOf(KindSet kinds) const {
    int damage = 0;
    for (unsigned bits = kinds.bits; bits != 0; bits &= bits - 1)
        damage += map_.rules.towers[std::countr_zero(bits)]->damage;
    return damage;
}

std::vector<KindSet> Terrain::setsByDamage(KindSet required) const {
    const KindSet optional = harmful_ - required;
    std::vector<int> keys;
    keys.reserve(std::size_t{1} << std::popcount(optional.bits));
    for (KindSet extra = optional;; extra = KindSet::fromBits(extra.bits - 1) & optional) {
        keys.push_back(damageOf(extra) * KindSet::possibleSets + extra.bits);
        if (extra.empty())
            break;
    }
    std::ranges::sort(keys);
    std::vector<KindSet> sets(keys.size());
    std::ranges::transform(keys, sets.begin(), [&](int key) { return KindSet::fromBits(key) | required; });
    return sets;
}

Grid<std::uint32_t> damagePerSecond(const Map& map, const std::stop_token& stop) {
    // Each tower marks where its diamond begins and ends in every row; a running sum fills it in.
    Grid<std::uint32_t> damage(map.size(), zeroed<std::uint32_t>(map.size().area(), stop));
    const Position last = map.size().lastCell();
    for (const Position at : map.cells.positions()) {
        if (!isTower(map.cells[at]))
            continue;
        throwIfCancelled(stop);
        const auto& kind = map.rules.towers[kindOf(map.cells[at])];
        if (!kind)
            continue;
        for (int row = std::max(at.row - kind->range, 0); row <= std::min(at.row + kind->range, last.row);
             ++row) {
            const int reach = kind->range - std::abs(row - at.row);
            damage[{row, std::max(at.column - reach, 0)}] += kind->damage;
            if (at.column + reach < last.column)
                damage[{row, at.column + reach + 1}] -= kind->damage;
        }
    }
    for (int row = 0; row <= last.row; ++row) {
        throwIfCancelled(stop);
        std::partial_sum(damage.row(row).begin(), damage.row(row).end(), damage.row(row).begin());
    }
    return damage;
}

} // namespace dunzou
