#pragma once

#include "solver/classic/as_level.h"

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

    /// Any traits may meet on one piece, and any rules on one level. Some levels have only a few mechanics,
    /// so that those are met in earnest.
    Level level(Size size) {
        const int wealth = between(2, 30);
        const auto sometimes = [this, usesIt = engine_()](int trait, int percent) {
            return (usesIt >> trait & 1) != 0 && chance(percent);
        };
        Legend::Pieces pieces{{'.', {.drain = sometimes(0, 20)}}, {'#', {.wall = true}}};
        std::string keys;
        for (Symbol symbol = 'a', last = chance(10) ? 'z' : 'h'; symbol <= last; ++symbol) {
            Piece& piece = pieces[symbol];
            piece = {.wall = chance(8),
                     .cost = sometimes(1, 40) ? between(0, chance(80) ? 3 : 14) : 1,
                     .fight = chance(20) ? between(1, 3) : 0,
                     .start = sometimes(2, 10),
                     .goal = sometimes(3, 10),
                     .key = keys.size() < 3 && sometimes(4, 40),
                     .drain = sometimes(0, 40),
                     .refill = sometimes(0, 15),
                     .fire = sometimes(5, 10),
                     .fireproof = chance(25)};
            if (sometimes(6, 35))
                piece.tower = {between(0, 3), between(0, 5), chance(50)};
            if (sometimes(7, 35))
                piece.portal = chance(50) ? Portal::Forced : Portal::Optional;
            if (piece.key)
                keys += symbol;
            if (!keys.empty() && chance(30))
                piece.door = keys[between(0, static_cast<int>(keys.size()) - 1)];
        }
        Level level = Level::blank(size, Legend(pieces));
        for (Symbol& symbol : level.cells.values()) {
            if (chance(wealth + 20))
                symbol = chance(25) ? '#' : static_cast<Symbol>(between('a', pieces.rbegin()->first));
        }
        level.start = position(size);
        level.borderIsGoal = chance(8);
        if (!level.borderIsGoal || chance(50))
            level.goal = position(size);
        level.rules = levelOf({.rules = rules()}).rules;
        level.rules.gauge = between(0, 4);
        level.rules.startCosts = chance(30);
        level.rules.extraSeconds = chance(20) ? between(1, 3) : 0;
        if (chance(25))
            level.rules.timeLimit = {between(0, 14), chance(50)};
        return level;
    }

private:
    std::mt19937 engine_;
};

} // namespace dunzou::test
