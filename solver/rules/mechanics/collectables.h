#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/rules/mechanics/cell_numbers.h"

#include <bitset>

namespace dunzou {

constexpr int maxCollectables = 20;

/// Cells that must all be entered before a goal counts. The state is the set of those that were. Having more
/// of them is no sure gain, since a goal then ends the walk, so the sets must be equal.
class Collectables : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.collect; }

    Collectables(const Game& game, StateLayout& layout)
        : numbers_(game.symbolsWhere(isUsedBy), game.level()) {
        if (cells().size() > maxCollectables)
            layout.excess = translatable("Text", "a map has at most 20 things to collect");
        else
            collected_ = layout.addSet(static_cast<int>(cells().size()), Better::Neither);
    }

    /// In the order of their bits.
    const Path& cells() const { return numbers_.cells(); }
    Mask leftIn(const StateBits& bits) const {
        return static_cast<Mask>(collected_.mask) ^ collected_.get(bits);
    }
    Mask bitOf(Position at) const { return Mask{1} << std::min(numbers_.numberOf(at), maxCollectables); }

    int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Entering | Finishing : 0; }
    bool allowsGoal(const State& state) const override { return leftIn(state.bits) == 0; }

    bool enter(const Transition& transition) const override {
        StateBits& bits = transition.state.bits;
        if (const Mask found = bitOf(transition.step.to) & leftIn(bits)) {
            collected_.set(bits, collected_.get(bits) | found);
            transition.tell(Event::Type::Collect,
                            static_cast<int>(std::bitset<maxCollectables>(leftIn(bits)).count()));
        }
        return true;
    }

private:
    CellNumbers numbers_;
    StateField collected_{};
};

} // namespace dunzou
