#pragma once

#include "solver/rules/moves.h"

#include <QWidget>

namespace dunzou::ui {

/// Lets the user draw each move on a small board, and set its cost, run and corners. Nothing for Cancel.
[[nodiscard]] std::optional<std::vector<Move>> askForMoves(QWidget* parent, std::vector<Move> moves);

} // namespace dunzou::ui
