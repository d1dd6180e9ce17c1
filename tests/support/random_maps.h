#pragma once

#include "solver/model/map.h"

#include <random>

namespace dunzou::test {

/// Seeded maps for property tests.
class RandomMaps {
public:
    explicit RandomMaps(unsigned seed) : engine_(seed) {}

    int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    Size size(int longestSide) { return {between(1, longestSide), between(1, longestSide)}; }
    Position position(Size size) { return {between(0, size.rows - 1), between(0, size.columns - 1)}; }

    /// Either damage rule and objective, often a cap, and often custom kinds, harmless and walkable ones too.
    Rules rules() {
        Rules rules;
        rules.damage = chance(50) ? DamageRule::OncePerKind : DamageRule::EverySecond;
        rules.objective = chance(50) ? Objective::Safest : Objective::Fastest;
        if (chance(50))
            rules.maxDamage = between(0, 30);
        const int customShare = chance(50) ? 60 : 0;
        for (auto& kind : rules.towers) {
            if (chance(customShare))
                kind = TowerKind{"Custom", between(0, 3), chance(20) ? 0 : between(1, 6), chance(50)};
        }
        return rules;
    }

    /// Walls, towers and monsters at random densities. Now and then an end stands on a piece.
    Map map(Size size, const Rules& rules = {}) {
        Map map = Map::blank(size);
        map.rules = rules;
        const int walls = between(0, 18);
        const int towers = between(0, size.area() > 100 ? 5 : 25);
        const int monsters = between(0, 50);
        for (Cell& cell : map.cells.values()) {
            if (chance(walls))
                cell = Cell::Wall;
            else if (const Kind kind = between(0, kindCount - 1); rules.towers[kind] && chance(towers))
                cell = tower(kind);
            else if (chance(monsters))
                cell = monster(between(1, maxHitPoints));
        }
        map.start = position(size);
        map.goal = position(size);
        for (const Position end : {*map.start, *map.goal}) {
            if (chance(80))
                map.cells[end] = Cell::Floor;
        }
        return map;
    }

private:
    std::mt19937 engine_;
};

} // namespace dunzou::test
