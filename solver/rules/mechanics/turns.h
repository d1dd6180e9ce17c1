#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// The hero's facing, which is the state. A turn is part of the move that follows it, but for the last on a
/// goal.
class Turns : public Mechanic {
public:
    static bool isUsedUnder(const Rules& rules) { return !!rules.turns; }

    Turns(const Game& game, StateLayout& layout)
        : rules_(*game.level().rules.turns), atStart_(codeOf(game.level().facing)),
          atGoal_(codeOf(game.level().goalFacing)), facing_(layout.addSet(3, Better::Neither)) {}

    /// An index into `fourWays`. Nothing until his first move, unless the map gives him a facing.
    Optional<int> facingIn(const StateBits& bits) const {
        return codeIn(bits) == none ? Optional<int>() : codeIn(bits);
    }

    void face(StateBits& bits, int direction) const { facing_.set(bits, direction ^ atStart_); }

    /// The seconds that the hero spent turning in a step.
    int secondsBetween(const StateBits& before, const StateBits& after) const {
        const int from = codeIn(before);
        const int to = codeIn(after);
        return from == none || from == to ? 0 : (from ^ to) == 2 ? 2 * rules_.cost : rules_.cost;
    }

    int hooksFor(const Piece& /*piece*/) const override {
        return atGoal_ == none ? Leaving : Leaving | Steering;
    }

    Optional<Step> stepToFinish(const State& state) const override {
        const int facing = codeIn(state.bits);
        return facing == none || facing == atGoal_ ? Optional<Step>()
                                                   : Step{{Action::Type::Turn, 0}, state.at};
    }

    bool leave(const Transition& transition) const override {
        State& state = transition.state;
        const bool isMove = transition.step.action.type == Action::Type::Move;
        if (!isMove && transition.step.action.type != Action::Type::Turn)
            return true;
        const StateBits before = state.bits;
        const int from = codeIn(before);
        const int to = isMove ? transition.way->direction() : atGoal_;
        if (isMove && !rules_.straight && from == to)
            return transition.refuse(translatable("Text", "the hero may not go straight on from %1"),
                                     state.at);
        if (isMove && !rules_.back && (from ^ to) == 2)
            return transition.refuse(translatable("Text", "the hero may not turn back at %1"), state.at);
        face(state.bits, to);
        state.score.seconds += secondsBetween(before, state.bits);
        if (transition.events != nullptr && from != none && from != to)
            transition.events->push_back({Event::Type::Turn, state.score.seconds, state.at, state.at, to, 0});
        return true;
    }

private:
    static constexpr int none = 4;

    static int codeOf(const Optional<char>& letter) {
        return static_cast<int>(letter ? directionLetters.find(*letter) : directionLetters.size());
    }
    /// Every field is 0 at the start, so this one holds how the facing differs from the first.
    int codeIn(const StateBits& bits) const { return static_cast<int>(facing_.get(bits)) ^ atStart_; }

    TurnRules rules_;
    int atStart_;
    int atGoal_;
    StateField facing_;
};

#ifndef DUNZOU_STANDALONE
/// The way that the hero faces, in any game.
inline Optional<int> facingOf(const Game& game, const StateBits& bits) {
    const auto* turns = game.find<Turns>();
    return turns != nullptr ? turns->facingIn(bits) : nothing;
}
#endif

} // namespace dunzou
