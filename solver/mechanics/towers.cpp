#include "solver/mechanics/towers.h"

#include "solver/bits/zeroed.h"

#include <numeric>

namespace dunzou {
namespace {

/// Calls `visit(row, left, right)` for each row of the cells within `range` of `centre`.
template <class Visit>
void forEachRowInRange(Size size, Position centre, int range, Visit visit) {
    for (int row = std::max(centre.row - range, 0); row <= std::min(centre.row + range, size.rows - 1);
         ++row) {
        const int reach = range - std::abs(row - centre.row);
        visit(row, std::max(centre.column - reach, 0), std::min(centre.column + reach, size.columns - 1));
    }
}

} // namespace

bool hasSight(const Level& level, Position from, Position to) {
    const Position down{to.row > from.row ? 1 : -1, 0};
    const Position across{0, to.column > from.column ? 1 : -1};
    const int rows = std::abs(to.row - from.row);
    const int columns = std::abs(to.column - from.column);
    const auto isWall = [&](Position at) { return level.legend.tables()[level.cells[at]].piece->wall; };
    for (Position at = from; at != to;) {
        // The line leaves the cell by the side that it meets first, or by the corner if it meets both at
        // once.
        const int rowEdge = (2 * std::abs(at.row - from.row) + 1) * columns;
        const int columnEdge = (2 * std::abs(at.column - from.column) + 1) * rows;
        if (rowEdge == columnEdge && isWall(at + down) && isWall(at + across))
            return false;
        at = at + (rowEdge <= columnEdge ? down : Position{}) + (columnEdge <= rowEdge ? across : Position{});
        if (at != to && isWall(at))
            return false;
    }
    return true;
}

std::vector<Position> cellsCovered(const Level& level, Position at, const Tower& tower) {
    std::vector<Position> cells;
    forEachRowInRange(level.size(), at, tower.range, [&](int row, int left, int right) {
        for (Position cell{row, left}; cell.column <= right; ++cell.column) {
            if (!tower.needsSight || hasSight(level, at, cell))
                cells.push_back(cell);
        }
    });
    return cells;
}

std::vector<Position> towersReaching(const Level& level, Position at, Mask kinds) {
    const Legend::Tables& tables = level.legend.tables();
    int longest = -1;
    for (int kind = 0; kind < std::ssize(tables.kinds); ++kind)
        longest = std::max(longest, includes(kinds, Mask{1} << kind) ? tables.towerOf(kind).range : -1);
    std::vector<Position> towers;
    forEachRowInRange(level.size(), at, longest, [&](int row, int left, int right) {
        for (Position place{row, left}; place.column <= right; ++place.column) {
            const Legend::Tables::Entry& entry = tables[level.cells[place]];
            if ((entry.kind & kinds) != 0 && distance(place, at) <= entry.piece->tower->range &&
                (!entry.piece->tower->needsSight || hasSight(level, place, at)))
                towers.push_back(place);
        }
    });
    return towers;
}

Grid<std::uint32_t> damagePerSecond(const Terrain& terrain, const std::stop_token& stop) {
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

Cover::Cover(const Terrain& terrain, const std::stop_token& stop)
    : terrain_(terrain), covered_(std::bit_width(terrain.harmful())) {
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
    BitGrid open = terrain_.walkable();
    forEachBit(terrain_.harmful() & ~allowed, [&](int kind) { open -= covered_[kind]; });
    return open;
}

std::vector<Mask> Cover::setsByDamage(Mask required) const {
    const Mask optional = terrain_.harmful() & ~required;
    std::vector<std::pair<int, Mask>> priced;
    priced.reserve(std::size_t{1} << std::popcount(optional));
    for (Mask extra = optional;; extra = (extra - 1) & optional) {
        priced.emplace_back(terrain_.tables().damageOf(extra), extra);
        if (extra == 0)
            break;
    }
    std::ranges::sort(priced);
    std::vector<Mask> sets(priced.size());
    std::ranges::transform(priced, sets.begin(), [=](auto each) { return each.second | required; });
    return sets;
}

} // namespace dunzou
