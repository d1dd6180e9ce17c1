#include "solver/analysis/reach.h"

#include "solver/search/spread.h"

namespace dunzou {
namespace {

bool hasWalkableStart(const Map& map) {
    return map.start && map.isWalkable(*map.start);
}

} // namespace

BitGrid reachableCells(const Map& map, const std::stop_token& stop) {
    if (!hasWalkableStart(map))
        return BitGrid(map.size());
    return Terrain(map, stop).walkable().flood(*map.start, stop);
}

Grid<std::int64_t> leastDamageField(const Map& map, const std::stop_token& stop) {
    Grid<std::int64_t> field(map.size(), outOfReach);
    if (!hasWalkableStart(map))
        return field;
    const Terrain terrain(map, stop);
    if (map.rules.damage == DamageRule::EverySecond) {
        const StepCosts costs(terrain, stop);
        spreadByScore(costs, *map.start, Objective::Safest, stop, [&](Index index, Score score) {
            field[costs.lattice.positionOf(index)] = score.damage;
            return true;
        });
        return field;
    }

    BitGrid unvalued = terrain.walkable();
    for (const KindSet allowed : terrain.setsByDamage()) {
        BitGrid open = terrain.openTo(allowed);
        open.insert(*map.start);
        BitGrid fresh = unvalued;
        unvalued -= open.flood(*map.start, stop);
        fresh -= unvalued;
        fresh.forEach([&, damage = terrain.damageOf(allowed)](Position at) { field[at] = damage; });
    }
    return field;
}

Grid<std::int64_t> earliestArrivalField(const Map& map, const std::stop_token& stop) {
    Grid<std::int64_t> field(map.size(), outOfReach);
    if (!hasWalkableStart(map))
        return field;
    const Lattice lattice(map.size());
    spreadByTime(StepCosts(map, Terrain(map, stop).walkable(), stop), *map.start, stop,
                 [&](Index index, Score score) {
                     field[lattice.positionOf(index)] = score.seconds;
                     return true;
                 });
    return field;
}

} // namespace dunzou
