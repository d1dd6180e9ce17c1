#include "solver/model/rules.h"

namespace dunzou {

const TowerKinds& defaultTowers() {
    static const TowerKinds towers{
        TowerKind{.name = "Watchtower", .range = 2, .damage = 1, .blocks = true},
        TowerKind{.name = "Fort", .range = 3, .damage = 2, .blocks = true},
        TowerKind{.name = "Flame", .range = 0, .damage = 3, .blocks = false},
        TowerKind{.name = "Archer", .range = 2, .damage = 4, .blocks = true},
        TowerKind{.name = "Soldier", .range = 1, .damage = 5, .blocks = true},
    };
    return towers;
}

bool Rules::blocks(Cell cell) const {
    if (!isTower(cell))
        return cell == Cell::Wall;
    const auto& kind = towers[kindOf(cell)];
    return !kind || kind->blocks;
}

} // namespace dunzou
