#pragma once

#include "solver/judge/random.h"
#include "solver/model/map.h"

/// Arrangements of wall and floor, for the generator to furnish.
namespace dunzou::layout {

[[nodiscard]] Grid<Cell> scatter(Size size, int wallPercent, Random& random);
/// Corridors one cell wide, with a few loops so that there is a choice of way.
[[nodiscard]] Grid<Cell> maze(Size size, Random& random);
[[nodiscard]] Grid<Cell> rooms(Size size, Random& random);
[[nodiscard]] Grid<Cell> caves(Size size, Random& random);
/// One corridor that winds from the top left to the bottom right through half the cells.
[[nodiscard]] Grid<Cell> snake(Size size);

} // namespace dunzou::layout
