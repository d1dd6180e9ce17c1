#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// The gauge: a wall-breaking budget, a bomb timer or a torch. The state is how much of it is spent, and less
/// is never worse.
class Gauge : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.drain; }
    static bool isUsedUnder(const Rules& rules) {
        bool drains = false;
        for (const Move& move : rules.moves)
            drains = drains || move.drain;
        return drains;
    }

    Gauge(const Game& game, StateLayout& layout)
        : full_(game.level().rules.gauge), spent_(layout.gaugeSpent = layout.addCounter(full_, Better::Less)),
          hasDrainingMoves_(isUsedUnder(game.level().rules)) {}

    int leftIn(const StateBits& bits) const { return full_ - static_cast<int>(spent_.get(bits)); }

    int hooksFor(const Piece& piece) const override {
        return hasDrainingMoves_ || piece.drain || piece.refill ? Entering : 0;
    }

    bool enter(const Transition& transition) const override {
        const int before = leftIn(transition.state.bits);
        const bool moveDrains =
            transition.step.action.type == Action::Type::Move && transition.way->move->drain;
        const int left = before - (moveDrains ? 1 : 0) - (transition.piece.drain ? 1 : 0);
        if (left < 0)
            return transition.refuse(
                moveDrains && before == 0
                    ? translatable("Text", "the move to %1 drains the gauge, which is empty")
                    : translatable("Text", "%1 drains the gauge, which is empty"),
                transition.step.to);
        const int after = transition.piece.refill ? full_ : left;
        spent_.set(transition.state.bits, full_ - after);
        if (after != before)
            transition.tell(after < before ? Event::Type::Drain : Event::Type::Refill, after);
        return true;
    }

private:
    int full_;
    StateField spent_;
    bool hasDrainingMoves_;
};

#ifndef DUNZOU_STANDALONE
/// True if a move, or a piece that stands on the map, drains the gauge. O(cells).
inline bool drainsGauge(const Level& level) {
    return holds(level, Gauge::isUsedBy) || Gauge::isUsedUnder(level.rules);
}

/// What the gauge holds; nothing in a game where nothing drains it.
inline Optional<int> gaugeLeft(const Game& game, const StateBits& bits) {
    const auto* gauge = game.find<Gauge>();
    return gauge != nullptr ? Optional<int>(gauge->leftIn(bits)) : nothing;
}
#endif

} // namespace dunzou
