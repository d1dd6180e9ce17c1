#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// One-way cells, which the hero can leave only by an orthogonal step in certain directions. A forced portal
/// still throws him. They need no state.
class Exits : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return !!piece.exits; }

    Exits(const Game& game, StateLayout& /*layout*/) : level_(game.level()) {}

    int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Leaving : 0; }

    bool leave(const Transition& transition) const override {
        const Action::Type type = transition.step.action.type;
        const Way* const way = transition.way;
        const std::string& exits = *level_.pieceAt(transition.from).exits;
        return type == Action::Type::Thrown || transition.step.action.staysOnCell() ||
               (way != nullptr && way->isOrthogonal() &&
                exits.find(directionLetters[way->direction()]) != exits.npos) ||
               transition.game.isCleared(transition.state, transition.from) ||
               transition.refuse(translatable("Text", "%1 has no exit that way"), transition.from);
    }

private:
    const Level& level_;
};

} // namespace dunzou
