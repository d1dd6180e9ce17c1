#pragma once

#include "solver/rules/moves.h"

#include <QIcon>

namespace dunzou::ui {

/// A small board, with the hero in the middle and a dot on each cell that these moves lead to.
[[nodiscard]] QIcon movesIcon(const std::vector<Move>& moves);

/// An arrow that goes straight on, or turns round.
enum class Bend { Straight, Back };
[[nodiscard]] QIcon turnIcon(Bend bend);

} // namespace dunzou::ui
