#include "solver/search/routes.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/deadly_towers.h"
#include "solver/search/any_level_search.h"
#include "solver/search/fast/corner_graph.h"
#include "solver/search/fast/every_second.h"
#include "solver/search/fast/fewest_turns.h"
#include "solver/search/fast/fire_race.h"
#include "solver/search/fast/key_maze.h"
#include "solver/search/fast/layered_search.h"
#include "solver/search/fast/once_per_kind.h"
#include "solver/search/fast/portal_walk.h"
#include "solver/search/fast/unit_steps.h"
#include "solver/search/simpler_levels.h"
#include "solver/search/tidy_waits.h"

namespace dunzou {

namespace {

template <class Search>
Solution solveBy(Search& search, const Terrain& terrain) {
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
    const Score lowerBound{safest->score.damage, 0};
    return {Status::Incomplete, std::move(*safest), lowerBound};
}

template <class Search>
Solution solveWith(const Terrain& terrain, const SearchOptions& options) {
    const Search search(terrain, options);
    return solveBy(search, terrain);
}

Solution solveInGeneral(const Terrain& terrain, const SearchOptions& options) {
    AnyLevelSearch search(terrain, options);
    try {
        Solution solution = solveBy(search, terrain);
        return solution.status == Status::Incomplete ? search.bestEffort() : solution;
    } catch (const MemoryBoundReached&) {
        return search.bestEffort();
    }
}

template <class Search>
Front frontWith(const Terrain& terrain, const SearchOptions& options, const OnRoute& onRoute) {
    return Search(terrain, options).front(onRoute);
}

/// For a level on which nothing hurts.
Solution harmless(std::optional<Route> route, const Terrain& terrain) {
    if (!route)
        return {};
    return {statusFor(0, terrain.level().rules), std::move(*route)};
}

/// The same where every step takes a second.
Solution along(std::optional<Path> path, const Terrain& terrain) {
    return path ? harmless(Route{{0, std::ssize(*path) - 1}, std::move(*path)}, terrain) : Solution{};
}

template <std::optional<Path> (*shortestPath)(const Terrain&, const std::stop_token&)>
Solution solveAlong(const Terrain& terrain, const SearchOptions& options) {
    return along(shortestPath(terrain, options.stop), terrain);
}

std::optional<Path> breakingWalls(const Terrain& terrain, const std::stop_token& stop) {
    const BitGrid drains =
        SymbolSet(terrain.symbolsWhere(&Piece::drain)).cellsIn(terrain.level().cells, stop);
    return shortestWalk(terrain.walkable(), terrain.starts().front(), terrain.goals().front(),
                        {&drains, terrain.level().rules.gauge}, stop);
}

std::optional<Path> keepingOutOfSight(const Terrain& terrain, const std::stop_token& stop) {
    const Position start = terrain.starts().front();
    const Position goal = terrain.goals().front();
    BitGrid open = terrain.walkable();
    open -= terrain.find<DeadlyTowers>()->cover(stop);
    open.insert(start);
    return open.contains(goal) ? shortestWalk(open, start, goal, {}, stop) : std::nullopt;
}

/// A tuned search. Its routes are only cells, with the score of the walk itself.
struct FastPath {
    Shortcut shortcut;
    /// Tells, of a level whose features are supported, whether it is this path's kind and within its limits.
    bool (*fits)(const Terrain& terrain);
    Solution (*solve)(const Terrain& terrain, const SearchOptions& options);
    Front (*front)(const Terrain& terrain, const SearchOptions& options, const OnRoute& onRoute) = nullptr;
};

template <Feature feature>
bool hasFeature(const Terrain& terrain) {
    return terrain.has(feature);
}

constexpr std::array fastPaths{
    FastPath{Shortcut::FireRace, hasFeature<Feature::Fire>, solveAlong<raceFire>},
    FastPath{Shortcut::WallBreaking,
             [](const Terrain& terrain) {
                 return terrain.has(Feature::Gauge) && terrain.level().rules.gauge <= Tolls::mostCharges;
             },
             solveAlong<breakingWalls>},
    FastPath{Shortcut::KeyMaze, hasFeature<Feature::Doors>,
             [](const Terrain& terrain, const SearchOptions& options) {
                 return along(quickestWithKeys(terrain, options), terrain);
             }},
    FastPath{Shortcut::PortalWalk,
             [](const Terrain& terrain) {
                 return terrain.has(Feature::Portals) &&
                        !terrain.uses([](const Piece& piece) { return piece.portal == Portal::Forced; });
             },
             [](const Terrain& terrain, const SearchOptions& options) {
                 return harmless(quickestWithPortals(terrain, options.stop), terrain);
             }},
    FastPath{Shortcut::FewestTurns, countsOnlyTurns,
             [](const Terrain& terrain, const SearchOptions& options) {
                 return harmless(routeWithFewestTurns(terrain, options.stop), terrain);
             }},
    FastPath{Shortcut::WatchedMaze, hasFeature<Feature::DeadlyTowers>, solveAlong<keepingOutOfSight>},
    FastPath{Shortcut::EverySecond, hasFeature<Feature::DamageEverySecond>, solveWith<EverySecondSearch>,
             frontWith<EverySecondSearch>},
    FastPath{Shortcut::OncePerKind, [](const Terrain&) { return true; }, solveWith<OncePerKindSearch>,
             frontWith<OncePerKindSearch>},
};

const FastPath* fastPathFor(const Terrain& terrain) {
    const auto found = std::ranges::find_if(
        fastPaths, [&](const FastPath& path) { return terrain.takes(path.shortcut) && path.fits(terrain); });
    return found == fastPaths.end() ? nullptr : &*found;
}

/// Gives a fast path's route its actions and the seconds that the rules add. False if it is then too slow.
bool complete(const Terrain& terrain, Route& route) {
    if (route.path.empty())
        return true;
    route.actions.resize(route.path.size() - 1);
    for (std::size_t i = 0; i < route.actions.size(); ++i) {
        if (distance(route.path[i], route.path[i + 1]) == 1)
            route.actions[i].way =
                static_cast<std::uint8_t>(directionBetween(route.path[i], route.path[i + 1]));
        else
            route.actions[i].type = Action::Type::Jump;
    }
    route.score.seconds += terrain.surchargeOn(route.path.front());
    return terrain.level().rules.isInTime(route.score.seconds);
}

Solution solveByTable(const Terrain& terrain, const StepTable& table, bool needsPath,
                      const SearchOptions& options) {
    std::optional<Route> route = quickestByTable(terrain, table, needsPath, options);
    return route ? harmless(withTidyWaits(terrain, std::move(*route), options.stop), terrain) : Solution{};
}

Solution solveByCorners(const Terrain& terrain, const SearchOptions& options) {
    const Rules& rules = terrain.level().rules;
    std::optional<Route> route =
        terrain.cornerGraph()->quickest(terrain.starts().front(), terrain.goals().front(), options.stop);
    if (!route)
        return {};
    route->score.seconds += terrain.surchargeOn(route->path.front());
    return rules.isInTime(route->score.seconds) ? harmless(std::move(route), terrain) : Solution{};
}

bool hasOpenEnds(const Terrain& terrain) {
    return !terrain.starts().empty() &&
           (!terrain.goals().empty() || terrain.level().borderIsGoal || terrain.endsAnywhere());
}

/// The level without its gauge is much quicker to solve, and its answer often holds.
bool triesWithoutGauge(const Terrain& terrain) {
    return terrain.has(Feature::Gauge) && terrain.takes(Shortcut::IdleGauge, isLarge(terrain));
}

/// With many keys, proving that no route is safer would take every set of them. Each set of kinds alone is a
/// level with no damage, where the tours of the keys guide the search.
bool triesSetsOfKinds(const Terrain& terrain) {
    return terrain.has(Feature::DamageOncePerKind) && terrain.level().rules.objective == Objective::Safest &&
           terrain.takes(Shortcut::KindSets, hasManyKeySets(terrain));
}

/// Nothing if a search meets the memory bound.
std::optional<Solution> solveBySetsOfKinds(const Terrain& terrain, const SearchOptions& options) {
    const Level& level = terrain.level();
    const auto solvePaying = [&](Mask kinds) {
        const Level payable = withOnlyPayable(kinds, level);
        return solve(terrain.on(payable, options.stop), options);
    };
    Solution best;
    for (const Mask kinds : KindSets(terrain, options.stop).byDamage()) {
        const std::int64_t damage = level.legend.damageOf(kinds);
        if (!best.route.path.empty() && damage > best.route.score.damage)
            break;
        Solution found = solvePaying(kinds);
        // If the set of all kinds fails too, so does every other.
        if (kinds == 0 && found.status == Status::Unreachable &&
            solvePaying(terrain.harmful()).status == Status::Unreachable)
            break;
        if (found.status == Status::Incomplete)
            return std::nullopt;
        found.route.score.damage = damage;
        if (found.status == Status::Solved &&
            (best.route.path.empty() || found.route.score.seconds < best.route.score.seconds))
            best = {statusFor(damage, level.rules), std::move(found.route)};
    }
    return best;
}

std::optional<Solution> solveByFastPath(const Terrain& terrain, const SearchOptions& options) {
    const FastPath* path = fastPathFor(terrain);
    if (path == nullptr)
        return std::nullopt;
    try {
        Solution solution = path->solve(terrain, options);
        return complete(terrain, solution.route) ? std::move(solution) : Solution{};
    } catch (const MemoryBoundReached&) {
        // The general search keeps only the states that it needs.
        return std::nullopt;
    }
}

Solution solveByBestMeans(const Terrain& terrain, bool needsPath, const SearchOptions& options) {
    if (!terrain.hasStart() || !terrain.hasGoal())
        return {Status::MissingEnds, {}};
    if (terrain.fault())
        return {Status::Faulty, {}};
    if (!hasOpenEnds(terrain))
        return {};
    if (terrain.cornerGraph() != nullptr && terrain.takes(Shortcut::CornerGraph))
        return solveByCorners(terrain, options);
    if (const std::optional<Level> simpler = withoutIdleTraits(terrain))
        return solveByBestMeans(terrain.on(*simpler, options.stop), needsPath, options);
    if (std::optional<Solution> solution = solveByFastPath(terrain, options))
        return std::move(*solution);
    try {
        if (const auto table = terrain.takes(Shortcut::StepTable, terrain.prefersStepTable())
                                   ? StepTable::of(terrain, options.stop)
                                   : std::nullopt)
            return solveByTable(terrain, *table, needsPath, options);
        if (triesWithoutGauge(terrain)) {
            const Level eased = withoutGauge(terrain.level());
            if (Solution solution = solve(terrain.on(eased, options.stop), options);
                solution.status == Status::Unreachable ||
                (solution.status != Status::Incomplete && isLegal(solution.route, terrain, options.stop)))
                return solution;
        }
        if (std::optional<Solution> solution =
                triesSetsOfKinds(terrain) ? solveBySetsOfKinds(terrain, options) : std::nullopt)
            return std::move(*solution);
        return solveInGeneral(terrain, options);
    } catch (const MemoryBoundReached&) {
        return {Status::Incomplete, {}};
    }
}

} // namespace

Query queryOn(const Terrain& terrain, Objective order, std::optional<std::int64_t> maxDamage) {
    return {.order = order,
            .maxDamage = maxDamage,
            .usesDominance = terrain.takes(Shortcut::Dominance),
            .costsLieOnCells = terrain.takes(Shortcut::EarlyClosing),
            .traversal = {.waitsLazily = terrain.takes(Shortcut::LazyWaits, terrain.has(Feature::Waits))}};
}

Solution solve(const Terrain& terrain, const SearchOptions& options) {
    return solveByBestMeans(terrain, true, options);
}

Solution solveForScore(const Terrain& terrain, const SearchOptions& options) {
    return solveByBestMeans(terrain, false, options);
}

Solution solveForDamage(const Terrain& terrain, const SearchOptions& options) {
    const Rules& rules = terrain.level().rules;
    if (terrain.fault() || rules.objective != Objective::Safest || rules.maxDamage || rules.timeLimit ||
        !terrain.takes(Shortcut::OncePerKind))
        return solveForScore(terrain, options);
    const auto damage = OncePerKindSearch(terrain, options).leastDamage();
    return damage ? Solution{Status::Solved, {{*damage, 0}, {}}} : Solution{};
}

Front findFront(const Terrain& terrain, const SearchOptions& options, const OnRoute& onRoute) {
    if (!hasOpenEnds(terrain))
        return {};
    if (const std::optional<Level> simpler = withoutIdleTraits(terrain))
        return findFront(terrain.on(*simpler, options.stop), options, onRoute);
    if (triesWithoutGauge(terrain)) {
        const auto holds = [&](const Route& route) { return isLegal(route, terrain, options.stop); };
        const OnRoute checking = [&](const Route& route) {
            if (holds(route))
                onRoute(route);
        };
        const Level eased = withoutGauge(terrain.level());
        if (Front front = findFront(terrain.on(eased, options.stop), options, onRoute ? checking : nullptr);
            std::ranges::all_of(front.routes, holds))
            return front;
    }
    const FastPath* path = fastPathFor(terrain);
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
    const auto [status, route, lowerBound] = solveForDamage(Terrain(uncapped, options.stop), options);
    if (status == Status::Incomplete && (route.path.empty() || route.score.damage > lowerBound.damage))
        throw MemoryBoundReached();
    return status == Status::Solved || status == Status::Incomplete ? std::optional(route.score.damage)
                                                                    : std::nullopt;
}

Front findFront(const Level& level, const SearchOptions& options) {
    return findFront(Terrain(level, options.stop), options);
}

Router::Router(Level level) {
    const TerrainPointer plain = Terrain::shared(std::make_shared<const Level>(std::move(level)));
    // The first terrain keeps the level alive.
    terrain_ = {new Terrain(plain->withCornerGraph()), [plain](const Terrain* done) { delete done; }};
}

Solution Router::solve(Position start, Position goal, const SearchOptions& options) const {
    return dunzou::solve(terrain_->between(start, goal), options);
}

} // namespace dunzou
