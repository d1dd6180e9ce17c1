#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// The gauge: a wall-breaking budget, a bomb timer or a torch. The state is how much of it is spent, and less
/// is never worse.
class Gauge : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.drain; }

    Gauge(const Game& game, StateLayout& layout)
        : full_(game.level().rules.gauge), spent_(layout.addCounter(full_, Better::Less)) {}

    int leftIn(const StateBits& bits) const { return full_ - static_cast<int>(spent_.get(bits)); }

    int hooksFor(const Piece& piece) const override { return piece.drain || piece.refill ? Entering : 0; }

    bool enter(const Transition& transition) const override {
        const int before = leftIn(transition.state.bits);
        if (transition.piece.drain && before == 0)
            return transition.refuse(translatable("Text", "%1 drains the gauge, which is empty"),
                                     transition.step.to);
        const int after = transition.piece.refill ? full_ : before - 1;
        spent_.set(transition.state.bits, full_ - after);
        if (after != before)
            transition.tell(after < before ? Event::Type::Drain : Event::Type::Refill, after);
        return true;
    }

private:
    int full_;
    StateField spent_;
};

#ifndef DUNZOU_STANDALONE
/// What the gauge holds; nothing in a game where no piece drains it.
inline Optional<int> gaugeLeft(const Game& game, const StateBits& bits) {
    const auto* gauge = game.find<Gauge>();
    return gauge != nullptr ? Optional<int>(gauge->leftIn(bits)) : nothing;
}
#endif

} // namespace dunzou
