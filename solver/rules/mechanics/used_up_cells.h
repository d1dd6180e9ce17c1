#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/rules/mechanics/cell_numbers.h"
#include "solver/rules/mechanics/tower_range.h"

namespace dunzou {

/// Cells that are plain floor once they have been entered. Each is one of the state's things. The mechanic
/// must come after all that add a period.
class UsedUpCells : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.once || piece.spends; }

    UsedUpCells(const Game& game, StateLayout& layout) : numbers_(game.symbolsWhere(isUsedBy), game.level()) {
        const Level& level = game.level();
        const bool refills = game.uses(&Piece::refill);
        int dearestMove = 1;
        for (const Move& move : level.rules.moves)
            dearestMove = std::max(dearestMove, move.cost);
        const bool hurtsEverySecond = layout.hasDamage && level.rules.damage == DamageRule::EverySecond;
        const Grid<std::uint32_t> perSecond =
            hurtsEverySecond ? summedDamage(level, level.legend.allKinds(), {}) : Grid<std::uint32_t>();
        std::vector<Thing> things;
        for (std::size_t i = 0; i < numbers_.cells().size() && i <= maxThings; ++i) {
            const Position at = numbers_.cells()[i];
            const Piece& piece = level.pieceAt(at);
            const int seconds = (piece.cost - 1) * dearestMove + piece.fight;
            const std::int64_t damage = hurtsEverySecond ? std::int64_t{seconds} * perSecond[at] : 0;
            things.push_back({at, worthOf(piece, layout.period > 1, refills), piece.drain, seconds, damage});
        }
        first_ = layout.addThings(things);
    }

    int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Entering | Clearing : 0; }

    bool hasCleared(const State& state, Position at) const override {
        return state.things.contains(first_ + numbers_.numberOf(at));
    }

    bool enter(const Transition& transition) const override {
        transition.state.things.insert(first_ + numbers_.numberOf(transition.step.to));
        return true;
    }

private:
    /// Floor is no worse than a piece that only hinders. Where timing counts, even a fight can help.
    static Thing::Worth worthOf(const Piece& piece, bool isTimed, bool refills) {
        if (piece.cost == 0 || piece.refill || piece.slide || piece.lift || piece.spends ||
            (isTimed && piece.cost + piece.fight > 1))
            return Thing::Worth::Unknown;
        const bool mayBar = piece.door || piece.gate || !piece.open.empty() || piece.dropsKeys;
        return mayBar || (piece.drain && refills) ? Thing::Worth::NoWorse : Thing::Worth::Priced;
    }

    CellNumbers numbers_;
    int first_ = 0;
};

} // namespace dunzou
