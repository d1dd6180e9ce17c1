#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// Cells that can be entered only in some seconds. They need no state but the clock.
class TimedCells : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return !piece.open.empty(); }

    TimedCells(const Game& game, StateLayout& layout) {
        for (const Symbol symbol : game.symbolsWhere(isUsedBy))
            layout.addPeriod(game.level().legend[symbol].open.size());
    }

    int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Entering : 0; }

    bool enter(const Transition& transition) const override {
        return isOn(transition.piece.open, transition.firstSecond()) ||
               transition.refuse(translatable("Text", "%1 is shut in second %2"), transition.step.to,
                                 [&] { return std::to_string(transition.firstSecond() - transition.lag); });
    }
};

} // namespace dunzou
