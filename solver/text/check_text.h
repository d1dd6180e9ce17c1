#pragma once

#include "solver/analysis/checks/inspect.h"
#include "solver/rules/game.h"

#include <QString>

namespace dunzou {

/// What the last move of a way into a soft-lock cost the hero, as a clause: "the only key was spent on the
/// door at (3,4)". The game is one on which the way can be walked.
[[nodiscard]] QString describeLoss(const Game& game, const Route& way);

/// "1 soft-lock" or "3 soft-locks".
[[nodiscard]] QString softLockCount(std::size_t count);

[[nodiscard]] QString nameOf(Use use);

/// The name of a piece or of a guard.
[[nodiscard]] QString nameOf(const PieceUse& piece, const Level& level);

} // namespace dunzou
