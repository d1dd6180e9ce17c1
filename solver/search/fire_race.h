#pragma once

#include "solver/level.h"

namespace dunzou {

/// Solves a level whose steps all take a second and whose only mechanic is fire; nothing for any other. The
/// hero and the fire spread together, so it ends as soon as he is out or caught, and no cell's time of
/// burning is needed. `start` and `goal` stand in for the level's own. O(cells).
[[nodiscard]] std::optional<Solution> raceFire(const Level& level, std::optional<Position> start,
                                               std::optional<Position> goal, const std::stop_token& stop);

} // namespace dunzou
