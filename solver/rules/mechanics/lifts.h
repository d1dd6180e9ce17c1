#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// Lifts, which throw the hero onto the same cell of the next floor, and from the last floor to the first.
/// The state is whether one holds him. A lift that would throw him onto another is a dead end, and on a
/// single floor it does nothing.
class Lifts : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.lift && piece.portal != Portal::Forced; }

    Lifts(const Game& game, StateLayout& layout)
        : size_(game.level().size()), isHeld_(layout.addSet(1, Better::Neither)) {}

    int hooksFor(const Piece& piece) const override {
        return isUsedBy(piece) && size_.floors > 1 ? Steering | Leaving | Entering : 0;
    }

    Optional<Step> forcedStep(const State& state) const override {
        const Position to = size_.liftedFrom(state.at);
        return isHeld_.get(state.bits) == 0 ? Optional<Step>() : Step{{Action::Type::Thrown, 0}, to};
    }

    bool leave(const Transition& transition) const override {
        isHeld_.set(transition.state.bits, 0);
        return true;
    }

    bool enter(const Transition& transition) const override {
        isHeld_.set(transition.state.bits, 1);
        return transition.step.action.type != Action::Type::Thrown ||
               transition.refuse(translatable("Text", "the lift at %1 leads onto another lift"),
                                 transition.from);
    }

private:
    Size size_;
    StateField isHeld_;
};

} // namespace dunzou
