#pragma once

#include "solver/analysis/random.h"
#include "solver/rules/level.h"

/// Arrangements of wall and floor, for the generator to furnish.
namespace dunzou::layout {

inline constexpr Symbol floor = '.';
inline constexpr Symbol wall = '#';

[[nodiscard]] Grid<Symbol> scatter(Size size, int wallPercent, Random& random);
/// Corridors one cell wide, with a few loops so that there is a choice of way.
[[nodiscard]] Grid<Symbol> maze(Size size, Random& random);
[[nodiscard]] Grid<Symbol> rooms(Size size, Random& random);
[[nodiscard]] Grid<Symbol> caves(Size size, Random& random);
/// One corridor that winds from the top left to the bottom right through half the cells.
[[nodiscard]] Grid<Symbol> snake(Size size);
/// The longest such corridor that is known: on all but thin maps it runs as a staircase along the diagonals,
/// through two thirds of the cells.
[[nodiscard]] Grid<Symbol> longestWay(Size size);

} // namespace dunzou::layout
