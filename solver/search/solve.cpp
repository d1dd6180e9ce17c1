#include "solver/search/solve.h"

#include "solver/search/every_second.h"
#include "solver/search/once_per_kind.h"

namespace dunzou {
namespace {

bool hasWalkableEnds(const Map& map) {
    return map.start && map.goal && map.isWalkable(*map.start) && map.isWalkable(*map.goal);
}

/// Where nothing hurts the two damage rules agree, and once-per-kind has the quicker search.
bool hurtsEverySecond(const Terrain& terrain) {
    return terrain.map().rules.damage == DamageRule::EverySecond && !terrain.harmful().empty();
}

template <class Search>
Solution solveWith(const Search& search, const Rules& rules) {
    if (rules.objective == Objective::Fastest && !rules.maxDamage) {
        auto fastest = search.fastest();
        return fastest ? Solution{Status::Solved, std::move(*fastest)} : Solution{};
    }
    auto safest = search.safest();
    if (!safest)
        return {};
    if (rules.maxDamage && safest->score.damage > *rules.maxDamage)
        return {Status::OverBudget, std::move(*safest)};
    if (rules.objective == Objective::Safest)
        return {Status::Solved, std::move(*safest)};
    if (auto fastest = search.fastestWithin(*rules.maxDamage))
        return {Status::Solved, std::move(*fastest)};
    return {Status::Incomplete, std::move(*safest)};
}

} // namespace

Solution solve(const Map& map, const SearchOptions& options) {
    if (!map.start || !map.goal)
        return {Status::MissingEnds, {}};
    if (!hasWalkableEnds(map))
        return {};
    const Terrain terrain(map, options.stop);
    if (hurtsEverySecond(terrain))
        return solveWith(EverySecondSearch(terrain, options), map.rules);
    return solveWith(OncePerKindSearch(terrain, options), map.rules);
}

std::optional<std::int64_t> leastDamage(const Map& map, const SearchOptions& options) {
    if (!hasWalkableEnds(map))
        return std::nullopt;
    const Terrain terrain(map, options.stop);
    if (!hurtsEverySecond(terrain))
        return OncePerKindSearch(terrain, options).leastDamage();
    const auto safest = EverySecondSearch(terrain, options).safest();
    return safest ? std::optional(safest->score.damage) : std::nullopt;
}

Front findFront(const Map& map, const SearchOptions& options) {
    if (!hasWalkableEnds(map))
        return {};
    const Terrain terrain(map, options.stop);
    if (hurtsEverySecond(terrain))
        return EverySecondSearch(terrain, options).front();
    return OncePerKindSearch(terrain, options).front();
}

} // namespace dunzou
