#include "solver/analysis/hero.h"

#include <algorithm>

namespace dunzou {

std::vector<Position> towersCovering(const Map& map, Position at, KindSet kinds) {
    std::array<int, kindCount> ranges{};
    for (Kind kind = 0; kind < kindCount; ++kind)
        ranges[kind] = kinds.contains(kind) && map.rules.towers[kind] ? map.rules.towers[kind]->range : -1;
    const int longest = std::ranges::max(ranges);
    const Position last = map.size().lastCell();

    std::vector<Position> towers;
    for (int row = std::max(at.row - longest, 0); row <= std::min(at.row + longest, last.row); ++row) {
        const int reach = longest - std::abs(row - at.row);
        const int right = std::min(at.column + reach, last.column);
        for (Position place{row, std::max(at.column - reach, 0)}; place.column <= right; ++place.column) {
            const Cell cell = map.cells[place];
            if (isTower(cell) && distance(place, at) <= ranges[kindOf(cell)])
                towers.push_back(place);
        }
    }
    return towers;
}

std::vector<Position> Hero::attackers() const {
    if (state_.spent == KindSet::all())
        return {};
    return towersCovering(*map_, state_.at, KindSet::all() - state_.spent);
}

int Hero::takeHitFrom(Position attacker) {
    const Kind kind = kindOf(map_->cells[attacker]);
    if (state_.spent.contains(kind))
        return 0;
    if (map_->rules.damage == DamageRule::OncePerKind)
        state_.spent.insert(kind);
    const int damage = map_->rules.towers[kind]->damage;
    state_.score.damage += damage;
    return damage;
}

} // namespace dunzou
