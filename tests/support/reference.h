#pragma once

#include "solver/rules/level.h"

#include <map>
#include <set>

/// The plain twin of the solver. It follows the written rules second by second, keeps every unbeaten
/// score of every exact state, and shares only the data types with the real one.
namespace reference {

using dunzou::Grid;
using dunzou::Level;
using dunzou::Position;
using dunzou::Score;

/// What a hero who has paid these kinds takes in his first second on a cell.
std::int64_t threat(const Level& level, Position at, const std::set<char>& paid = {});

/// What a hero who has paid nothing takes on a cell in one second, and whether a deadly guard or a deadly
/// tower with a pattern reaches it then.
std::pair<std::int64_t, bool> threatInSecond(const Level& level, Position at, std::int64_t second);

/// True if some way of following the route's path is legal, and has its score.
bool canScore(const Level& level, const dunzou::Route& route);

/// The score of a path that can be followed in only one way. Nothing if it is not a legal route.
std::optional<Score> replay(const Level& level, const dunzou::Path& path);

/// For each cell, the unbeaten scores of standing on it, safest first. Goals, the time limit and the seconds
/// that the rules add play no part.
Grid<std::vector<Score>> frontsOfCells(const Level& level);

/// The unbeaten scores of the routes, or of those that also pass `via`.
std::vector<Score> front(const Level& level, std::optional<Position> via = {});

/// The best of the scores by the level's objective and cap.
std::optional<Score> choose(const Level& level, const std::vector<Score>& scores);

enum class Order { FirstIn, LeastLabel, LeastWithEstimate };
/// The cells that a textbook search expands, with their labels, up to the first goal.
std::vector<std::pair<Position, Score>> expansions(const Level& level, Order order);

struct Checks {
    bool winnable = false;
    std::map<Position, std::int64_t> softLocks; ///< With the seconds of the quickest way.

    /// "required", "optional" or "unreachable" for each cell's number, and for the guards from -1 down.
    std::map<int, std::string> uses;
};

/// The design checks, over every exact state.
Checks checks(const Level& level);

/// True if the path can be walked, fire aside, in these seconds, and its last move is a soft-lock.
bool isWayIntoSoftLock(const Level& level, const dunzou::Path& path, std::int64_t seconds);

/// As `front`, for the routes that skip a cell's piece or a guard, which is numbered as in `Checks::uses`.
std::vector<Score> frontSkipping(const Level& level, int piece);
/// Nothing if no clearing would do.
std::optional<int> fewestCellsToClear(const Level& level);

} // namespace reference
