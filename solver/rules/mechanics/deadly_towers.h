#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/rules/lazy.h"
#include "solver/rules/mechanics/tower_range.h"

namespace dunzou {

/// Deadly towers that stand still and are always active. They need no state.
class DeadlyTowers : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) {
        return piece.tower && piece.tower->deadly && piece.tower->active.empty();
    }

    DeadlyTowers(const Game& game, StateLayout& /*layout*/) : level_(game.level()) {
        for (const Symbol symbol : game.symbolsWhere(isUsedBy))
            kinds_ |= level_.legend.kindBit(symbol);
    }

    Mask kinds() const { return kinds_; }

    /// The cells that any of them reaches.
    const BitGrid& cover(const StopToken& stop = {}) const {
        return cover_.get([&]() -> BitGrid {
            BitGrid all(level_.size());
            forEachBit(kinds_, [&](int kind) { all |= coverOfKind(level_, kind, stop); });
            return all;
        });
    }

    int hooksFor(const Piece& /*piece*/) const override { return Entering | Danger; }
    void prepare(const StopToken& stop) const override { cover(stop); }

    bool enter(const Transition& transition) const override {
        return !cover().contains(transition.state.at) ||
               transition.refuse(translatable("Text", "the hero would be caught at %1"), transition.state.at);
    }

private:
    const Level& level_;
    Mask kinds_ = 0;
    Lazy<BitGrid> cover_;
};

} // namespace dunzou
