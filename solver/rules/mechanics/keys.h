#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// The keys that some door on the map uses up. SpentKeys has those, and their doors.
inline Mask countedKeysOf(const Game& game) {
    const Legend& legend = game.level().legend;
    Mask counted = 0;
    for (const Symbol door : game.symbolsWhere(&Piece::spends))
        counted |= legend.keyBit(*legend[door].door);
    return counted;
}

inline bool refuseForWantOf(Symbol key, const Transition& transition) {
    return transition.refuse(translatable("Text", "the door at %1 needs the key %2"), transition.step.to,
                             [=] { return std::string(1, key); });
}

/// Keys and doors. The state is the set of keys held, and more keys are never worse.
class Keys : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.key || piece.door; }

    Keys(const Game& game, StateLayout& layout)
        : legend_(game.level().legend), counted_(countedKeysOf(game)) {
        for (const Symbol door : game.symbolsWhere(&Piece::door))
            useful_ |= legend_.keyBit(*legend_[door].door) & ~counted_;
        held_ = layout.addSet(static_cast<int>(legend_.keys().size()), Better::More, useful_);
    }

    /// The keys that some door on the map takes.
    Mask useful() const { return useful_; }
    Mask heldIn(const StateBits& bits) const { return held_.get(bits); }

    StateBits bitsOf(Mask keys) const {
        StateBits bits{};
        held_.set(bits, keys);
        return bits;
    }

    int hooksFor(const Piece& piece) const override {
        return isUsedBy(piece) || piece.dropsKeys ? Entering : 0;
    }

    bool enter(const Transition& transition) const override {
        Mask held = heldIn(transition.state.bits);
        const Optional<Symbol>& key = transition.piece.door;
        if (key && !includes(counted_, legend_.keyBit(*key))) {
            if (!includes(held, legend_.keyBit(*key)))
                return refuseForWantOf(*key, transition);
            transition.tell(Event::Type::Door);
        }
        if (transition.piece.dropsKeys && held != 0) {
            held_.set(transition.state.bits, held = 0);
            transition.tell(Event::Type::Drop);
        }
        if (const Mask found = legend_.keyBit(transition.symbol) & ~held & ~counted_) {
            held_.set(transition.state.bits, held | found);
            transition.tell(Event::Type::Key);
        }
        return true;
    }

private:
    Legend legend_;
    Mask counted_;
    Mask useful_ = 0;
    StateField held_{};
};

#ifndef DUNZOU_STANDALONE
/// The keys that the hero holds, in any game.
inline Mask keysHeld(const Game& game, const StateBits& bits) {
    const auto* keys = game.find<Keys>();
    return keys != nullptr ? keys->heldIn(bits) : 0;
}
#endif

} // namespace dunzou
