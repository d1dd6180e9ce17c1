// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/analysis/walker.h"

namespace dunzou {

Obstacle Walker::obstacleTo(Position to) const {
    const Grid<Symbol>& cells = terrain_->level().cells;
    if (!cells.contains(to))
        return Obstacle::Outside;
    if (owesJump_)
        return to == thrownTo() ? Obstacle::None : Obstacle::TooFar;
    const bool isLinked = to != state_.at && terrain_->pieceAt(to).portal == Portal::Optional &&
                          cells.contains(state_.at) && cells[to] == cells[state_.at];
    if (distance(state_.at, to) != 1 && !isLinked)
        return Obstacle::TooFar;
    HeroState tried = state_;
    const Obstacle obstacle = terrain_->enter(tried, to, Arrival::OnFoot);
    const auto twin = terrain_->twinOf(to);
    return obstacle == Obstacle::None && twin ? terrain_->enter(tried, *twin, Arrival::Thrown) : obstacle;
}

int Walker::takeHitFrom(Position attacker) {
    const Legend::Tables::Entry& entry = terrain_->entryAt(attacker);
    if (includes(state_.paid, entry.kind))
        return 0;
    if (terrain_->level().rules.damage == DamageRule::OncePerKind)
        state_.paid |= entry.kind;
    state_.score.damage += entry.piece->tower->damage;
    return entry.piece->tower->damage;
}

} // namespace dunzou
