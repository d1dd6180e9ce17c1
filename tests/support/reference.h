#pragma once

#include "solver/model/map.h"
#include "solver/model/route.h"

/// The plain twin of the solver. It follows the written rules second by second, keeps every unbeaten
/// score of every state, and shares only the data types with the real one.
namespace reference {

using dunzou::Grid;
using dunzou::Map;
using dunzou::Position;
using dunzou::Score;

/// What a hero who has paid the kinds in the bit mask `paid` takes in his first second on a cell.
std::int64_t threat(const Map& map, Position at, int paid = 0);

/// Nothing if the path is not a legal walk from the start to the goal.
std::optional<Score> replay(const Map& map, const dunzou::Path& path);

/// For each cell, the unbeaten scores of reaching it, safest first. The goal plays no part.
Grid<std::vector<Score>> frontsOfCells(const Map& map);

/// The unbeaten scores of the routes from start to goal, or of those that also pass `via`.
std::vector<Score> front(const Map& map, std::optional<Position> via = {});

/// The best of the scores by the map's objective and cap.
std::optional<Score> choose(const Map& map, const std::vector<Score>& scores);

int fewestCellsToClear(const Map& map);

} // namespace reference
