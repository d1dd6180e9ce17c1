#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// The cells on which it can matter when the hero arrives, for a hero who may wait: those where something
/// changes with time or waiting has a price, and those from which one step leads there.
///
/// On any other cell an earlier arrival is never worse, since he can follow the later one's steps to the
/// first of these cells, and wait there for nothing. This is the idea of safe interval path planning
/// (Phillips and Likhachev, 2011), for the cells whose safe interval is all of time. Nothing if that does not
/// hold on the level.
[[nodiscard]] std::optional<BitGrid> cellsWhereTimingCounts(const Terrain& terrain,
                                                            const std::stop_token& stop);

} // namespace dunzou
