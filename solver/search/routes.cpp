#include "solver/search/routes.h"

#include "solver/mechanics/terrain_cache.h"
#include "solver/search/every_second.h"
#include "solver/search/fire_race.h"
#include "solver/search/key_maze.h"
#include "solver/search/once_per_kind.h"
#include "solver/search/state_search.h"
#include "solver/search/unit_steps.h"

namespace dunzou {
namespace {

/// The state search, answering the same questions as the fast ones.
class GeneralSearch {
public:
    GeneralSearch(const Terrain& terrain, const SearchOptions& options)
        : harm_(terrain, options.stop), options_(options) {}

    [[nodiscard]] std::optional<Route> safest() const { return best({Objective::Safest}); }
    [[nodiscard]] std::optional<Route> fastest() const { return best({Objective::Fastest}); }
    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage) const {
        try {
            return best({Objective::Fastest, maxDamage});
        } catch (const OutOfRoom&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] Front front(const OnRoute& onRoute) const {
        Front front;
        try {
            StateSearch search(harm_, {.keepsTradeOffs = true}, options_);
            while (auto route = search.nextRoute()) {
                search.charge(route->path.size() * sizeof(Position));
                front.routes.push_back(std::move(*route));
                if (onRoute)
                    onRoute(front.routes.back());
                if (harm_.terrain().harmful() == 0)
                    break;
            }
        } catch (const OutOfRoom&) {
            front.complete = false;
        }
        return front;
    }

private:
    [[nodiscard]] std::optional<Route> best(StateSearch::Query query) const {
        // The guide costs about one state a cell, which pays where there are many of both.
        constexpr std::size_t largestSmallMap = 32 * 32;
        const Terrain& terrain = harm_.terrain();
        query.isGuided = (terrain.usefulKeys() != 0 || terrain.drains()) &&
                         terrain.portals().groups().empty() &&
                         terrain.level().size().area() > largestSmallMap;
        return StateSearch(harm_, query, options_).nextRoute();
    }

    Harm harm_;
    const SearchOptions& options_;
};

bool hasSingleEnds(const Terrain& terrain) {
    return terrain.starts().size() == 1 && terrain.goals().size() == 1 && !terrain.level().borderIsGoal;
}

bool hasOpenEnds(const Terrain& terrain) {
    return !terrain.starts().empty() && (!terrain.goals().empty() || terrain.level().borderIsGoal);
}

/// Whether the only thing beside walls is a small gauge that is never refilled, as for breaking walls.
bool hasOnlyTolls(const Terrain& terrain) {
    return terrain.drains() && terrain.level().rules.gauge <= Tolls::mostCharges && terrain.harmful() == 0 &&
           terrain.usefulKeys() == 0 && !terrain.fire().exists() && terrain.portals().groups().empty() &&
           hasSingleEnds(terrain) && stepLengthsOf(terrain) == StepLengths::One &&
           !terrain.tables().refills.occursIn(terrain.level().cells.values());
}

std::optional<Path> quickestWithTolls(const Terrain& terrain, const std::stop_token& stop) {
    const BitGrid drains = terrain.tables().drains.cellsIn(terrain.level().cells, stop);
    return shortestWalk(terrain.walkable(), terrain.starts().front(), terrain.goals().front(),
                        {&drains, terrain.level().rules.gauge}, stop);
}

/// Requires that every step takes a second, and that none hurts.
Solution solutionAlong(std::optional<Path> path, const LevelRules& rules) {
    if (!path)
        return {};
    const Status status = rules.maxDamage.value_or(0) < 0 ? Status::OverBudget : Status::Solved;
    return {status, {{0, std::ssize(*path) - 1}, std::move(*path)}};
}

template <class Search>
Solution solveWith(const Search& search, const LevelRules& rules) {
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

/// Nothing if the level has a mix of mechanics that only the state search knows.
std::optional<Solution> solveByShortcut(const Terrain& terrain, const SearchOptions& options) {
    const LevelRules& rules = terrain.level().rules;
    if (hasOnlyTolls(terrain))
        return solutionAlong(quickestWithTolls(terrain, options.stop), rules);
    if (isKeyMaze(terrain, options))
        return solutionAlong(quickestWithKeys(terrain, options.stop), rules);
    if (!isPlain(terrain))
        return std::nullopt;
    return hurtsEverySecond(terrain) ? solveWith(EverySecondSearch(terrain, options), rules)
                                     : solveWith(OncePerKindSearch(terrain, options), rules);
}

/// The fast searches know only the walk itself. False if the route is then past the time limit.
bool addSurcharge(const Terrain& terrain, Route& route) {
    const auto& limit = terrain.level().rules.timeLimit;
    route.score.seconds += route.path.empty() ? 0 : terrain.surchargeOn(route.path.front());
    return !limit || route.score.seconds <= limit->mostSeconds();
}

} // namespace

bool hurtsEverySecond(const Terrain& terrain) {
    return terrain.level().rules.damage == DamageRule::EverySecond && terrain.harmful() != 0;
}

bool hasPlainSteps(const Terrain& terrain) {
    constexpr int mostKinds = 8;
    return terrain.hasOnlyWalls() && std::popcount(terrain.harmful()) <= mostKinds &&
           stepLengthsOf(terrain) != StepLengths::Any;
}

bool isPlain(const Terrain& terrain) {
    // Where nothing hurts, the best route is the quickest, and a limit can be applied afterwards.
    return hasSingleEnds(terrain) && (!terrain.level().rules.timeLimit || terrain.harmful() == 0) &&
           hasPlainSteps(terrain);
}

Solution solve(const Terrain& terrain, const SearchOptions& options) {
    const LevelRules& rules = terrain.level().rules;
    if (!terrain.hasStart() || !terrain.hasGoal())
        return {Status::MissingEnds, {}};
    if (!hasOpenEnds(terrain))
        return {};
    if (auto raced = raceFire(terrain.level(), terrain.ownStart(), terrain.ownGoal(), options.stop))
        return std::move(*raced);
    if (auto solution = solveByShortcut(terrain, options))
        return addSurcharge(terrain, solution->route) ? std::move(*solution) : Solution{};
    try {
        return solveWith(GeneralSearch(terrain, options), rules);
    } catch (const OutOfRoom&) {
        return {Status::Incomplete, {}};
    }
}

Solution solveForDamage(const Terrain& terrain, const SearchOptions& options) {
    const LevelRules& rules = terrain.level().rules;
    if (rules.objective != Objective::Safest || rules.maxDamage || rules.timeLimit ||
        hurtsEverySecond(terrain) || !isPlain(terrain))
        return solve(terrain, options);
    const auto damage = OncePerKindSearch(terrain, options).leastDamage();
    return damage ? Solution{Status::Solved, {{*damage, 0}, {}}} : Solution{};
}

Front findFront(const Terrain& terrain, const SearchOptions& options, const OnRoute& onRoute) {
    if (!hasOpenEnds(terrain))
        return {};
    if (!isPlain(terrain))
        return GeneralSearch(terrain, options).front(onRoute);
    const OnRoute withSurcharge = [&](Route route) {
        if (addSurcharge(terrain, route))
            onRoute(route);
    };
    Front front = hurtsEverySecond(terrain)
                      ? EverySecondSearch(terrain, options).front(onRoute ? withSurcharge : nullptr)
                      : OncePerKindSearch(terrain, options).front();
    for (Route& route : front.routes) {
        if (!addSurcharge(terrain, route))
            return {};
    }
    return front;
}

Solution solve(const Level& level, const SearchOptions& options) {
    // A terrain would time the fire on every cell first.
    if (auto raced = raceFire(level, level.start, level.goal, options.stop))
        return std::move(*raced);
    return solve(Terrain(level, options.stop), options);
}

Router::Router(Level level) {
    level.start = level.goal = std::nullopt;
    terrain_ = Terrain::shared(std::make_shared<const Level>(std::move(level)));
}

Solution Router::solve(Position start, Position goal, const SearchOptions& options) const {
    return dunzou::solve(Terrain(*terrain_, start, goal), options);
}

Front findFront(const Level& level, const SearchOptions& options) {
    return findFront(Terrain(level, options.stop), options);
}

} // namespace dunzou
