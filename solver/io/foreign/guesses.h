#pragma once

#include "solver/io/foreign/foreign_map.h"

namespace dunzou {

/// Gives every token a guess, from its looks and from where it stands. A guess that a Tiled map's reader has
/// made already is kept.
void addGuesses(ForeignMap& map);

/// Puts each end that the level lacks far from the other, where one can walk between them. O(cells).
void suggestEnds(Level& level, const std::stop_token& stop);

} // namespace dunzou
