#include "solver/classic/as_level.h"
#include "solver/search/routes.h"

namespace dunzou {
namespace {

/// A map without them is answered before it is checked against the limits.
bool hasWalkableEnds(const Map& map) {
    return map.start && map.goal && map.isWalkable(*map.start) && map.isWalkable(*map.goal);
}

} // namespace

Solution solve(const Map& map, const SearchOptions& options) {
    if (!map.start || !map.goal)
        return {Status::MissingEnds, {}};
    return hasWalkableEnds(map) ? solve(levelOf(map), options) : Solution{};
}

std::optional<std::int64_t> leastDamage(const Map& map, const SearchOptions& options) {
    if (!hasWalkableEnds(map))
        return std::nullopt;
    Level level = levelOf(map);
    level.rules = {map.rules.damage};
    const auto [status, route] = solveForDamage(Terrain(level, options.stop), options);
    return status == Status::Solved ? std::optional(route.score.damage) : std::nullopt;
}

Front findFront(const Map& map, const SearchOptions& options) {
    return hasWalkableEnds(map) ? findFront(levelOf(map), options) : Front{};
}

} // namespace dunzou
