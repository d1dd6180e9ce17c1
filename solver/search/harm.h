#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/mechanics/towers.h"

namespace dunzou {

/// What the towers do on each cell, under either damage rule, in the form that a search adds up.
class Harm {
public:
    Harm(const Terrain& terrain, const std::stop_token& stop) : terrain_(terrain) {
        if (terrain.harmful() != 0 && terrain.level().rules.damage == DamageRule::OncePerKind)
            cover_ = coverOf(terrain, stop);
        else if (terrain.harmful() != 0)
            perSecond_ = damagePerSecond(terrain, stop);
    }

    [[nodiscard]] const Terrain& terrain() const { return terrain_; }

    /// Adds what `seconds` on a cell cost a hero who has paid `paid`.
    void inflict(Position at, std::int64_t seconds, Mask& paid, std::int64_t& damage) const {
        if (cover_) {
            const Mask fresh = cover_->kindsAt(at) & ~paid;
            paid |= fresh;
            damage += terrain_.tables().damageOf(fresh);
        } else if (perSecond_) {
            damage += (*perSecond_)[at] * seconds;
        }
    }

    /// A whole step: onto the cell, and on to its twin if it has one. False if an obstacle is in the way.
    [[nodiscard]] bool step(HeroState& hero, Position to) const {
        const std::int64_t before = hero.score.seconds;
        if (terrain_.enter(hero, to, Arrival::OnFoot) != Obstacle::None)
            return false;
        inflict(to, hero.score.seconds - before, hero.paid, hero.score.damage);
        const auto twin = terrain_.twinOf(to);
        if (twin)
            inflict(*twin, 0, hero.paid, hero.score.damage);
        return !twin || terrain_.enter(hero, *twin, Arrival::Thrown) == Obstacle::None;
    }

private:
    const Terrain& terrain_;
    std::shared_ptr<const Cover> cover_;
    std::shared_ptr<const Grid<std::uint32_t>> perSecond_;
};

} // namespace dunzou
