#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/mechanics/towers.h"

namespace dunzou {

/// One thing that happens on a walk.
struct WalkEvent {
    enum class Type { Move, Fight, Hit, Jump, Door, Key, Drain, Refill };

    Type type;
    std::int64_t second; ///< It is over at the end of this second.
    Position at;         ///< The cell that the hero is on, or on his way onto.
    Position source;     ///< The cell that a move or a jump left, or the tower that hit.
    int amount;          ///< The HP left of a monster, the damage of a hit, or what the gauge then holds.

    [[nodiscard]] bool isStep() const { return type == Type::Move || type == Type::Jump; }
    friend bool operator==(const WalkEvent& a, const WalkEvent& b) {
        return a.type == b.type && a.second == b.second && a.at == b.at && a.source == b.source &&
               a.amount == b.amount;
    }
};

/// The one replay of the rules: it turns steps into events, for playback, judge output and checking.
/// It takes a path's cells one by one, so a forced portal is two steps. Refers to the terrain.
class Walker {
public:
    /// `owesJump` tells that the hero has just walked onto a forced portal.
    Walker(const Terrain& terrain, const HeroState& state, bool owesJump = false)
        : terrain_(&terrain), state_(state), owesJump_(owesJump) {}

    [[nodiscard]] const HeroState& state() const { return state_; }
    /// The only cell that he can go to next, if a portal has hold of him.
    [[nodiscard]] std::optional<Position> thrownTo() const {
        return owesJump_ ? terrain_->twinOf(state_.at) : std::nullopt;
    }
    [[nodiscard]] bool isAtGoal() const { return !owesJump_ && terrain_->isGoal(state_.at); }

    /// What forbids the step, on that cell or on the one that it would throw him to.
    [[nodiscard]] Obstacle obstacleTo(Position to) const;

    /// Calls `report(const WalkEvent&)` for all that happens, in order. Requires that there is no obstacle.
    template <class Report>
    void stepTo(Position to, Report report) {
        using Type = WalkEvent::Type;
        const HeroState before = state_;
        const bool isThrown = std::exchange(owesJump_, !owesJump_ && terrain_->twinOf(to));
        std::ignore = terrain_->enter(state_, to, isThrown ? Arrival::Thrown : Arrival::OnFoot);

        const Piece& piece = terrain_->pieceAt(to);
        const bool hurtsOnce = terrain_->level().rules.damage == DamageRule::OncePerKind;
        const std::vector<Position> towers = attackers();
        const std::int64_t arrived = before.score.seconds + (isThrown ? 0 : piece.cost);
        for (std::int64_t second = towers.empty() ? arrived : std::min(before.score.seconds + 1, arrived);
             second <= state_.score.seconds; ++second) {
            const auto tell = [&](Type type, Position source, std::int64_t amount) {
                report(WalkEvent{type, second, to, source, static_cast<int>(amount)});
            };
            if (second == arrived) {
                tell(isThrown || distance(before.at, to) > 1 ? Type::Jump : Type::Move, before.at, 0);
                if (piece.door)
                    tell(Type::Door, to, 0);
                if (state_.keys != before.keys)
                    tell(Type::Key, to, 0);
                if (state_.gauge != before.gauge)
                    tell(state_.gauge < before.gauge ? Type::Drain : Type::Refill, to, state_.gauge);
            } else if (second > arrived) {
                tell(Type::Fight, to, state_.score.seconds - second);
            }
            if (hurtsOnce ? second != arrived : second == before.score.seconds)
                continue;
            for (const Position attacker : towers) {
                if (const int damage = takeHitFrom(attacker))
                    tell(Type::Hit, attacker, damage);
            }
        }
    }

    void stepTo(Position to) {
        stepTo(to, [](const WalkEvent&) {});
    }

private:
    [[nodiscard]] std::vector<Position> attackers() const {
        const Mask unpaid = terrain_->kinds() & ~state_.paid;
        return unpaid == 0 ? std::vector<Position>() : towersReaching(terrain_->level(), state_.at, unpaid);
    }
    int takeHitFrom(Position attacker);

    const Terrain* terrain_;
    HeroState state_;
    bool owesJump_;
};

} // namespace dunzou
