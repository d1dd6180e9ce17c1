#pragma once

#include "solver/io/formats/ruleset.h"
#include "solver/rules/level.h"
#include "solver/rules/traits.h"

#include <random>

namespace dunzou::test {

/// Puts floor in place of each piece that has the trait.
template <class Trait>
void removeAll(Level& map, Trait Piece::* trait) {
    std::ranges::replace_if(
        map.cells.values(), [&](Symbol symbol) { return !!(map.legend[symbol].*trait); }, '.');
}

/// Seeded maps for property tests.
class RandomMaps {
public:
    explicit RandomMaps(unsigned seed) : engine_(seed) {}

    int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    Size size(int longestSide) { return {between(1, longestSide), between(1, longestSide)}; }
    Position position(Size size) { return {between(0, size.rows - 1), between(0, size.columns - 1)}; }

    /// Either damage rule and objective, often a cap, and often custom kinds, harmless and walkable ones too.
    Ruleset rules() {
        Rules rules;
        rules.damage = chance(50) ? DamageRule::OncePerKind : DamageRule::EverySecond;
        rules.objective = chance(50) ? Objective::Safest : Objective::Fastest;
        if (chance(50))
            rules.maxDamage = between(0, 30);
        const int customShare = chance(50) ? 60 : 0;
        Legend::Pieces pieces = Legend().pieces();
        for (Symbol kind = 'A'; kind <= 'H'; ++kind) {
            if (chance(customShare)) {
                const Tower tower{between(0, 3), chance(20) ? 0 : between(1, 6)};
                pieces[kind] = {.name = "Custom", .wall = chance(50), .tower = tower};
            }
        }
        return {Legend(pieces), rules};
    }

    /// Walls, towers and monsters at random densities. Now and then an end stands on a piece.
    Level map(Size size, const Ruleset& ruleset = {}) {
        Level map = Level::blank(size, ruleset.legend);
        map.rules = ruleset.rules;
        const int walls = between(0, 18);
        const int towers = between(0, size.area() > 100 ? 5 : 25);
        const int monsters = between(0, 50);
        for (Symbol& cell : map.cells.values()) {
            if (chance(walls))
                cell = '#';
            else if (const auto kind = static_cast<Symbol>(between('A', 'H'));
                     map.legend.has(kind) && chance(towers))
                cell = kind;
            else if (chance(monsters))
                cell = static_cast<Symbol>(between('1', '9'));
        }
        map.start = position(size);
        map.goal = position(size);
        for (const Position end : {*map.start, *map.goal}) {
            if (chance(80))
                map.cells[end] = '.';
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
            if (sometimes(8, 35))
                piece.exits = lettersOfDirections(between(0, 15));
            piece.slide = sometimes(9, 45);
            piece.lift = sometimes(10, 25);
            piece.dropsKeys = sometimes(11, 20);
            if (piece.key)
                keys += symbol;
            if (!keys.empty() && chance(30))
                piece.door = keys[between(0, static_cast<int>(keys.size()) - 1)];
        }
        const int floors = chance(30) ? between(2, 3) : 1;
        size = Size{(size.rows + floors - 1) / floors, size.columns}.stacked(floors);
        Level level = Level::blank(size, Legend(pieces));
        for (Symbol& symbol : level.cells.values()) {
            if (chance(wealth + 20))
                symbol = chance(25) ? '#' : static_cast<Symbol>(between('a', pieces.rbegin()->first));
        }
        level.start = position(size);
        level.borderIsGoal = chance(8);
        if (!level.borderIsGoal || chance(50))
            level.goal = position(size);
        level.rules = rules().rules;
        level.rules.gauge = between(0, 4);
        level.rules.startCosts = chance(30);
        level.rules.extraSeconds = chance(20) ? between(1, 3) : 0;
        if (chance(25))
            level.rules.timeLimit = {between(0, 14), chance(50)};
        if (chance(60))
            addWaysOfMoving(level);
        if (chance(45))
            addChanges(level);
        return level;
    }

    /// A stroll of a few steps and back, or once round a square.
    Path beat(const Level& level) {
        const Position first = position(level.size());
        const Path square{first, first + fourWays[0], first + fourWays[0] + fourWays[1], first + fourWays[1]};
        const auto isOpen = [&](Position at) {
            return level.size().containsBeside(first, at) && level.isWalkable(at);
        };
        if (!isOpen(first) || (chance(30) && std::ranges::all_of(square, isOpen)))
            return isOpen(first) ? square : Path();
        Path path{first};
        for (int left = between(0, 3); left > 0; --left) {
            const Position next = path.back() + fourWays[between(0, 3)];
            path.push_back(isOpen(next) ? next : Position(path.back()));
        }
        return thereAndBack(path);
    }

private:
    Pattern pattern() {
        Pattern made(between(1, 4), '0');
        std::ranges::generate(made, [this] { return chance(50) ? '1' : '0'; });
        return made;
    }

    /// Leaves no more than a few cells with such pieces, since the plain twin keeps every set of them.
    template <class Test>
    void thinOut(Level& level, int most, Test test) {
        for (Symbol& symbol : level.cells.values()) {
            if (std::invoke(test, level.legend[symbol]) && --most < 0)
                symbol = '.';
        }
    }

    void addChanges(Level& level) {
        const auto sometimes = [this, usesIt = engine_() & (chance(50) ? engine_() : ~0U)](int trait,
                                                                                           int percent) {
            return (usesIt >> trait & 1) != 0 && chance(percent);
        };
        Legend::Pieces pieces = level.legend.pieces();
        std::string switches;
        for (auto& [symbol, piece] : pieces) {
            if (symbol < 'a')
                continue;
            if (!piece.tower && sometimes(0, 25))
                piece.tower = {between(0, 2), between(0, 5), chance(50)};
            if (piece.tower) {
                Tower& tower = *piece.tower;
                tower.looks =
                    sometimes(1, 60) ? std::optional(directionLetters[between(0, 3)]) : std::nullopt;
                tower.arc = tower.looks && chance(40) ? Arc::Line : Arc::Cone;
                tower.range = tower.isLine() && chance(40) ? anyDistance : tower.range;
                tower.deadly = sometimes(2, 40);
                tower.active = sometimes(3, 50) ? pattern() : "";
            }
            piece.open = sometimes(4, 35) ? pattern() : "";
            piece.isSwitch = switches.size() < 2 && sometimes(5, 30);
            switches.append(piece.isSwitch ? 1 : 0, symbol);
            if (!switches.empty() && chance(35)) {
                piece.gate = switches[between(0, static_cast<int>(switches.size()) - 1)];
                piece.shut = chance(50);
            }
            piece.collect = sometimes(6, 20);
            piece.once = sometimes(7, 70);
            piece.spends = piece.door && sometimes(8, 70);
            if (whyMeaningless(piece) != nullptr)
                piece.once = piece.spends = false;
        }
        level.legend = Legend(pieces);
        level.rules.wait = chance(50);
        if (sometimes(9, 70)) {
            level.rules.damage = DamageRule::OncePerTower;
            thinOut(level, 4, &Piece::tower);
        }
        thinOut(level, 2, &Piece::collect);
        thinOut(level, 3, [](const Piece& piece) { return piece.once || piece.spends; });
        if (holds(level, &Piece::spends))
            thinOut(level, 3, &Piece::key);
        if (holds(level, &Piece::collect) && chance(40))
            level.goal.reset();
        const std::string& kinds = level.legend.kinds();
        for (int left = !kinds.empty() && sometimes(10, 90) ? between(1, 2) : 0; left > 0; --left) {
            if (Path path = beat(level); !path.empty())
                level.guards.push_back(
                    {kinds[between(0, static_cast<int>(kinds.size()) - 1)], std::move(path)});
        }
    }
    Move move(bool isOrthogonal, int floors) {
        using enum Move::By;
        Move made{.by = isOrthogonal               ? (chance(75) ? Orthogonal : Offsets)
                        : floors > 1 && chance(40) ? Vertical
                                                   : static_cast<Move::By>(between(0, 4))};
        for (int left = made.by == Offsets ? between(2, 5) : 0;
             left > 0 || (made.by == Offsets && made.offsets.empty()); --left) {
            const Position offset =
                isOrthogonal ? fourWays[between(0, 3)] : position({5, 5}) - Position{2, 2};
            if (offset != Position() && std::ranges::count(made.offsets, offset) == 0)
                made.offsets.push_back(offset);
        }
        made.cost = chance(35) ? between(0, 3) : 1;
        made.run = chance(75) ? 1 : chance(50) ? anyDistance : between(2, 3);
        made.drain = chance(15);
        made.cutsCorners = chance(50);
        return made;
    }

    void addWaysOfMoving(Level& level) {
        const bool hasTurns = chance(40);
        level.rules.moves.resize(between(0, 1));
        for (int left = between(level.rules.moves.empty() ? 1 : 0, 2); left > 0; --left)
            level.rules.moves.push_back(move(hasTurns, level.size().floors));
        level.rules.startsOnWalls = chance(15);
        level.rules.unit = static_cast<Unit>(between(0, 4));
        if (!hasTurns)
            return;
        level.rules.turns = {between(0, 2), chance(75), chance(70)};
        for (std::optional<char>* facing : {&level.facing, &level.goalFacing}) {
            if (chance(50))
                *facing = directionLetters[between(0, 3)];
        }
    }
    std::mt19937 engine_;
};

} // namespace dunzou::test
