#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// Forced portals. Walking onto one holds the hero until he has been thrown onto its twin, and the state is
/// whether he is held. A portal that has no single twin throws nobody.
class ForcedPortals : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.portal == Portal::Forced; }

    ForcedPortals(const Game& game, StateLayout& layout)
        : level_(game.level()), isHeld_(layout.addSet(1, Better::Neither)) {
        for (const Symbol symbol : game.symbolsWhere(isUsedBy)) {
            Path cells;
            forEachCellWith(symbol, level_.cells, {}, [&](Position at) {
                if (cells.size() <= 2)
                    cells.push_back(at);
            });
            if (cells.size() == 2)
                pairs_[symbol] = cells;
        }
    }

    /// The two cells of each symbol that has exactly two.
    const std::map<Symbol, Path>& pairs() const { return pairs_; }

    /// Where a hero who walks onto the cell is thrown, if anywhere.
    Optional<Position> twinOf(Position at) const {
        const auto pair = pairs_.find(level_.cells[at]);
        return pair == pairs_.end() ? Optional<Position>() : pair->second[pair->second[0] == at ? 1 : 0];
    }

    int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Steering | Entering : 0; }

    Optional<Step> forcedStep(const State& state) const override {
        return isHeld_.get(state.bits) == 0 ? Optional<Step>()
                                            : Step{{Action::Type::Thrown, 0}, *twinOf(state.at)};
    }

    bool enter(const Transition& transition) const override {
        const bool holds = transition.step.action.type != Action::Type::Thrown && twinOf(transition.step.to);
        isHeld_.set(transition.state.bits, holds ? 1 : 0);
        return true;
    }

private:
    const Level& level_;
    StateField isHeld_;
    std::map<Symbol, Path> pairs_;
};

#ifndef DUNZOU_STANDALONE
/// Where a hero who walks onto a cell is thrown, in any game.
inline Optional<Position> twinOf(const Game& game, Position at) {
    const auto* portals = game.find<ForcedPortals>();
    return portals != nullptr ? portals->twinOf(at) : nothing;
}
#endif

} // namespace dunzou
