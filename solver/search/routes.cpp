#include "solver/search/routes.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/search/fast/every_second.h"
#include "solver/search/fast/fire_race.h"
#include "solver/search/fast/key_maze.h"
#include "solver/search/fast/layered_search.h"
#include "solver/search/fast/once_per_kind.h"
#include "solver/search/fast/time_to_goal.h"
#include "solver/search/fast/unit_steps.h"

namespace dunzou {

namespace {

/// Answers the same questions as the two searches for towers, by the general search.
class AnyLevelSearch {
public:
    AnyLevelSearch(const Terrain& terrain, SearchOptions options)
        : terrain_(terrain), options_(std::move(options)) {}

    [[nodiscard]] std::optional<Route> safest() const { return best(Objective::Safest, {}); }
    [[nodiscard]] std::optional<Route> fastest() const { return best(Objective::Fastest, {}); }

    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage) const {
        try {
            return best(Objective::Fastest, maxDamage);
        } catch (const MemoryBoundReached&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] Front front(const OnRoute& onRoute) const {
        Query query = queryOn(terrain_, Objective::Safest);
        query.keepsTradeOffs = true;
        Front front;
        try {
            GeneralSearch search(terrain_, query, options_);
            search.addStarts();
            while (auto route = search.nextRoute()) {
                search.charge(route->path.size() * sizeof(Position));
                front.routes.push_back(std::move(*route));
                if (onRoute)
                    onRoute(front.routes.back());
                if (!terrain_.layout().hasDamage)
                    break;
            }
        } catch (const MemoryBoundReached&) {
            front.complete = false;
        }
        return front;
    }

private:
    [[nodiscard]] std::optional<Route> best(Objective order, std::optional<std::int64_t> maxDamage) const {
        // The heuristic costs about one state a cell, which pays where there are many of both.
        constexpr std::size_t largestSmallMap = 32 * 32;
        const bool hasManyStates = (terrain_.has(Feature::Doors) || terrain_.has(Feature::Gauge)) &&
                                   terrain_.level().size().area() > largestSmallMap;
        Query query = queryOn(terrain_, order, maxDamage);
        Grid<std::int32_t> heuristic;
        if (terrain_.takes(Shortcut::GoalHeuristic, hasManyStates))
            query.heuristic = &(heuristic = leastTimeToGoal(terrain_, options_.stop));
        GeneralSearch search(terrain_, query, options_);
        search.addStarts();
        return search.nextRoute();
    }

    const Terrain& terrain_;
    SearchOptions options_;
};

template <class Search>
Solution solveWith(const Terrain& terrain, const SearchOptions& options) {
    const Search search(terrain, options);
    const Rules& rules = terrain.level().rules;
    if (rules.objective == Objective::Fastest && !rules.maxDamage) {
        auto fastest = search.fastest();
        return fastest ? Solution{Status::Solved, std::move(*fastest)} : Solution{};
    }
    auto safest = search.safest();
    if (!safest)
        return {};
    if (!rules.isWithinCap(safest->score.damage))
        return {Status::OverBudget, std::move(*safest)};
    if (rules.objective == Objective::Safest)
        return {Status::Solved, std::move(*safest)};
    if (auto fastest = search.fastestWithin(*rules.maxDamage))
        return {Status::Solved, std::move(*fastest)};
    return {Status::Incomplete, std::move(*safest)};
}

template <class Search>
Front frontWith(const Terrain& terrain, const SearchOptions& options, const OnRoute& onRoute) {
    return Search(terrain, options).front(onRoute);
}

/// For a search in which every step takes a second, and none hurts.
template <std::optional<Path> (*shortestPath)(const Terrain&, const std::stop_token&)>
Solution solveAlong(const Terrain& terrain, const SearchOptions& options) {
    std::optional<Path> path = shortestPath(terrain, options.stop);
    if (!path)
        return {};
    return {terrain.level().rules.isWithinCap(0) ? Status::Solved : Status::OverBudget,
            {{0, std::ssize(*path) - 1}, std::move(*path)}};
}

std::optional<Path> breakingWalls(const Terrain& terrain, const std::stop_token& stop) {
    const BitGrid drains =
        SymbolSet(terrain.symbolsWhere(&Piece::drain)).cellsIn(terrain.level().cells, stop);
    return shortestWalk(terrain.walkable(), terrain.starts().front(), terrain.goals().front(),
                        {&drains, terrain.level().rules.gauge}, stop);
}

/// A tuned search. Its routes are only cells that are walked, with the score of the walk itself.
struct FastPath {
    Shortcut shortcut;
    /// Tells, of a level whose features are supported, whether it is this path's kind and within its limits.
    bool (*fits)(const Terrain& terrain, const SearchOptions& options);
    Solution (*solve)(const Terrain& terrain, const SearchOptions& options);
    Front (*front)(const Terrain& terrain, const SearchOptions& options, const OnRoute& onRoute) = nullptr;
};

template <Feature feature>
bool hasFeature(const Terrain& terrain, const SearchOptions& /*options*/) {
    return terrain.has(feature);
}

constexpr std::array fastPaths{
    FastPath{Shortcut::FireRace, hasFeature<Feature::Fire>, solveAlong<raceFire>},
    FastPath{Shortcut::WallBreaking,
             [](const Terrain& terrain, const SearchOptions&) {
                 return terrain.has(Feature::Gauge) && terrain.level().rules.gauge <= Tolls::mostCharges;
             },
             solveAlong<breakingWalls>},
    FastPath{Shortcut::KeyMaze, fitsKeyMaze, solveAlong<quickestWithKeys>},
    FastPath{Shortcut::EverySecond, hasFeature<Feature::DamageEverySecond>, solveWith<EverySecondSearch>,
             frontWith<EverySecondSearch>},
    FastPath{Shortcut::OncePerKind, [](const Terrain&, const SearchOptions&) { return true; },
             solveWith<OncePerKindSearch>, frontWith<OncePerKindSearch>},
};

const FastPath* fastPathFor(const Terrain& terrain, const SearchOptions& options) {
    const auto found = std::ranges::find_if(fastPaths, [&](const FastPath& path) {
        return terrain.takes(path.shortcut) && path.fits(terrain, options);
    });
    return found == fastPaths.end() ? nullptr : &*found;
}

/// Gives a fast path's route its actions and the seconds that the rules add. False if it is then too slow.
bool complete(const Terrain& terrain, Route& route) {
    if (route.path.empty())
        return true;
    route.actions.resize(route.path.size() - 1);
    for (std::size_t i = 0; i < route.actions.size(); ++i)
        route.actions[i].way = static_cast<std::uint8_t>(directionBetween(route.path[i], route.path[i + 1]));
    route.score.seconds += terrain.surchargeOn(route.path.front());
    return terrain.level().rules.isInTime(route.score.seconds);
}

Solution solveByTable(const Terrain& terrain, const StepTable& table, bool needsPath,
                      const SearchOptions& options) {
    std::optional<Route> route = quickestByTable(terrain, table, needsPath, options);
    if (!route)
        return {};
    return {terrain.level().rules.isWithinCap(0) ? Status::Solved : Status::OverBudget, std::move(*route)};
}

bool hasOpenEnds(const Terrain& terrain) {
    return !terrain.starts().empty() && (!terrain.goals().empty() || terrain.level().borderIsGoal);
}

Solution solveByBestMeans(const Terrain& terrain, bool needsPath, const SearchOptions& options) {
    if (!terrain.hasStart() || !terrain.hasGoal())
        return {Status::MissingEnds, {}};
    if (!hasOpenEnds(terrain))
        return {};
    if (const FastPath* path = fastPathFor(terrain, options)) {
        Solution solution = path->solve(terrain, options);
        return complete(terrain, solution.route) ? std::move(solution) : Solution{};
    }
    try {
        if (const auto table = terrain.takes(Shortcut::StepTable, terrain.prefersStepTable())
                                   ? StepTable::of(terrain, options.stop)
                                   : std::nullopt)
            return solveByTable(terrain, *table, needsPath, options);
        return solveWith<AnyLevelSearch>(terrain, options);
    } catch (const MemoryBoundReached&) {
        return {Status::Incomplete, {}};
    }
}

} // namespace

Query queryOn(const Terrain& terrain, Objective order, std::optional<std::int64_t> maxDamage) {
    return {.order = order,
            .maxDamage = maxDamage,
            .usesDominance = terrain.takes(Shortcut::Dominance),
            .costsLieOnCells = terrain.takes(Shortcut::EarlyClosing)};
}

Solution solve(const Terrain& terrain, const SearchOptions& options) {
    return solveByBestMeans(terrain, true, options);
}

Solution solveForScore(const Terrain& terrain, const SearchOptions& options) {
    return solveByBestMeans(terrain, false, options);
}

Solution solveForDamage(const Terrain& terrain, const SearchOptions& options) {
    const Rules& rules = terrain.level().rules;
    if (rules.objective != Objective::Safest || rules.maxDamage || rules.timeLimit ||
        !terrain.takes(Shortcut::OncePerKind))
        return solveForScore(terrain, options);
    const auto damage = OncePerKindSearch(terrain, options).leastDamage();
    return damage ? Solution{Status::Solved, {{*damage, 0}, {}}} : Solution{};
}

Front findFront(const Terrain& terrain, const SearchOptions& options, const OnRoute& onRoute) {
    if (!hasOpenEnds(terrain))
        return {};
    const FastPath* path = fastPathFor(terrain, options);
    if (path == nullptr || path->front == nullptr)
        return frontWith<AnyLevelSearch>(terrain, options, onRoute);
    const OnRoute completing = [&](Route route) {
        if (complete(terrain, route))
            onRoute(route);
    };
    Front front = path->front(terrain, options, onRoute ? completing : nullptr);
    for (Route& route : front.routes) {
        if (!complete(terrain, route))
            return {};
    }
    return front;
}

Solution solve(const Level& level, const SearchOptions& options) {
    return solve(Terrain(level, options.stop), options);
}

std::optional<std::int64_t> leastDamage(const Level& level, const SearchOptions& options) {
    Level uncapped = level;
    uncapped.rules.objective = Objective::Safest;
    uncapped.rules.maxDamage.reset();
    const auto [status, route] = solveForDamage(Terrain(uncapped, options.stop), options);
    if (status == Status::Incomplete)
        throw MemoryBoundReached();
    return status == Status::Solved ? std::optional(route.score.damage) : std::nullopt;
}

Front findFront(const Level& level, const SearchOptions& options) {
    return findFront(Terrain(level, options.stop), options);
}

Router::Router(Level level) : terrain_(Terrain::shared(std::make_shared<const Level>(std::move(level)))) {}

Solution Router::solve(Position start, Position goal, const SearchOptions& options) const {
    return dunzou::solve(terrain_->between(start, goal), options);
}

} // namespace dunzou
