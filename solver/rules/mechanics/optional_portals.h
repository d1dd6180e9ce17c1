#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/rules/lazy.h"

namespace dunzou {

/// Optional portals. From one of them, every other cell with its symbol is a step away. They need no state.
class OptionalPortals : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.portal == Portal::Optional; }

    OptionalPortals(const Game& game, StateLayout& /*layout*/)
        : level_(game.level()), symbols_(game.symbolsWhere(isUsedBy)) {}

    /// The cells of each symbol, in reading order.
    const std::map<Symbol, Path>& groups(const StopToken& stop = {}) const {
        return groups_.get([&]() -> std::map<Symbol, Path> {
            std::map<Symbol, Path> found;
            for (const Symbol symbol : symbols_)
                found[symbol] = cellsWithAny({symbol}, level_, stop);
            return found;
        });
    }

    int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Steering : 0; }
    void prepare(const StopToken& stop) const override { groups(stop); }

    void addSteps(const State& state, StepList& list) const override {
        const Symbol symbol = level_.cells[state.at];
        if (list.wantsGroup && !list.wantsGroup(symbol))
            return;
        for (const Position to : groups().at(symbol)) {
            if (to != state.at)
                list.steps.push_back({{Action::Type::Jump, 0}, to});
        }
    }

    Optional<Step> stepOnto(const State& state, Position to) const override {
        const bool isLinked = to != state.at && level_.cells[to] == level_.cells[state.at];
        return isLinked ? Step{{Action::Type::Jump, 0}, to} : Optional<Step>();
    }

private:
    const Level& level_;
    std::string symbols_;
    Lazy<std::map<Symbol, Path>> groups_;
};

} // namespace dunzou
