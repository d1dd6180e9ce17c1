#include "solver/search/any_level_search.h"

#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/sentries.h"
#include "solver/search/fast/calm_cells.h"
#include "solver/search/routes.h"
#include "solver/search/tidy_waits.h"

namespace dunzou {

namespace {

/// True where ties are many, since the states are.
bool hasChangingWorld(const Terrain& terrain) {
    return terrain.layout().period > 1 || !terrain.layout().things.empty() ||
           terrain.has(Feature::Collectables);
}

/// For each thing, the least seconds to a goal from a cell on which the hero meets it. For a guard it is 0.
std::vector<std::int64_t> secondsAfterThings(const Terrain& terrain, const TimeToGoal& timeToGoal,
                                             const std::stop_token& stop) {
    std::vector<std::int64_t> seconds(terrain.layout().things.size());
    for (int thing = terrain.sentries()->firstThing(); const Position at : terrain.sentries()->standing()) {
        throwIfCancelled(stop);
        std::int64_t& least = seconds[thing++] = std::numeric_limits<std::int32_t>::max();
        for (const Position cell : cellsCovered(terrain.level(), at, *terrain.pieceAt(at).tower))
            least =
                timeToGoal.fromCell(cell) == noWayToGoal ? least : std::min(least, timeToGoal.fromCell(cell));
    }
    return seconds;
}

} // namespace

bool isLarge(const Terrain& terrain) {
    constexpr std::size_t largestSmallMap = 32 * 32;
    return terrain.level().size().area() > largestSmallMap;
}

bool hasManyKeySets(const Terrain& terrain) {
    return terrain.has(Feature::Doors) &&
           std::popcount(terrain.find<Keys>()->useful()) > (isLarge(terrain) ? 1 : 4);
}

AnyLevelSearch::AnyLevelSearch(const Terrain& terrain, SearchOptions options)
    : terrain_(terrain), options_(std::move(options)) {
    // The heuristic costs about one state a cell, which pays where there are many of both.
    const bool hasManyStates = (terrain.has(Feature::Doors) || terrain.has(Feature::Gauge)) &&
                               !terrain.has(Feature::Portals) && isLarge(terrain);
    const bool boundsTowers =
        terrain.has(Feature::DamageOncePerTower) && terrain.takes(Shortcut::TowerBounds);
    const bool looksForKeys = terrain.takes(Shortcut::KeyTours, hasManyKeySets(terrain));
    if (boundsTowers || looksForKeys ||
        terrain.takes(Shortcut::GoalHeuristic, hasManyStates || hasChangingWorld(terrain)))
        timeToGoal_.emplace(terrain, options_, looksForKeys);
    if (boundsTowers) {
        cuts_.emplace(terrain, options_.stop);
        secondsAfterThings_ = secondsAfterThings(terrain, *timeToGoal_, options_.stop);
    }
    timedCells_ = cellsWhereTimingCounts(terrain, options_.stop);
}

std::optional<std::int64_t> AnyLevelSearch::leastSeconds() const {
    std::optional<std::int64_t> least;
    for (const Position start : terrain_.starts()) {
        if (const std::int64_t ahead = timeToGoal_ ? timeToGoal_->from(terrain_.stateOn(start)) : noWayToGoal;
            ahead != noWayToGoal)
            least = std::min(least.value_or(unlimited), ahead + terrain_.surchargeOn(start));
    }
    return least;
}

Query AnyLevelSearch::queryFor(Objective order, std::optional<std::int64_t> maxDamage) {
    Query query = queryOn(terrain_, order, maxDamage);
    if (timeToGoal_)
        query.heuristic = [this](const State& state) {
            return Score{cuts_ ? cuts_->damageAfter(state.things) : 0, timeToGoal_->from(state)};
        };
    if (plansKeys())
        query.heededBits = terrain_.find<Keys>()->bitsOf(timeToGoal_->keys());
    query.takesLatest = timeToGoal_ && (hasChangingWorld(terrain_) || plansKeys());
    query.timedCells = timedCells_ ? &*timedCells_ : nullptr;
    query.secondsAfterThings = cuts_ ? &secondsAfterThings_ : nullptr;
    return query;
}

std::optional<Route> AnyLevelSearch::run(const Query& query) {
    GeneralSearch search(terrain_, query, options_);
    search.charge(timeToGoal_ ? timeToGoal_->bytes() : 0);
    search.addStarts();
    const auto raiseBound = [&] {
        if (!query.isGreedy) {
            const auto [first, second] = search.lowerBound();
            const bool isSafest = query.order == Objective::Safest;
            const Rules& rules = terrain_.level().rules;
            // The seconds of the safest routes say nothing about the fastest.
            const bool isOfOptimum =
                rules.objective == Objective::Safest || query.maxDamage == rules.maxDamage;
            const std::int64_t seconds = isSafest      ? (terrain_.layout().hasDamage ? 0 : second)
                                         : isOfOptimum ? first
                                                       : 0;
            lowerBound_ = {std::max(lowerBound_.damage, isSafest ? first : 0),
                           std::max(lowerBound_.seconds, seconds)};
        }
    };
    try {
        std::optional<Route> route = search.nextRoute();
        raiseBound();
        if (route)
            keep(*(route = withTidyWaits(terrain_, std::move(*route), options_.stop)));
        return route;
    } catch (const MemoryBoundReached&) {
        raiseBound();
        throw;
    }
}

void AnyLevelSearch::keep(const Route& route) {
    const Rules& rules = terrain_.level().rules;
    if (rules.isWithinCap(route.score.damage) &&
        (bestFound_.path.empty() || isBetter(route.score, bestFound_.score, rules.objective)))
        bestFound_ = route;
}

std::optional<Route> AnyLevelSearch::guess(Objective order, std::optional<std::int64_t> maxDamage) {
    Query query = queryFor(order, maxDamage);
    query.isGreedy = true;
    // Labels that are compared by their damage alone must also come in its order.
    if (cuts_)
        query.heuristic = [this](const State& state) { return Score{0, timeToGoal_->from(state)}; };
    try {
        return run(query);
    } catch (const MemoryBoundReached&) {
        return std::nullopt;
    }
}

std::optional<Route> AnyLevelSearch::safest() {
    const StateLayout& layout = terrain_.layout();
    if (!cuts_ && (layout.things.empty() || !layout.hasDamage || !timeToGoal_))
        return run(queryFor(Objective::Safest));

    // Many sets of things differ only in time, so the least damage is found first, with no regard for that.
    std::optional<Route> known = guess(Objective::Safest);
    if (!known && !guess(Objective::Fastest))
        return run(queryFor(Objective::Safest));
    Query query = queryFor(Objective::Safest, known ? std::optional(known->score.damage - 1) : std::nullopt);
    query.ignoresSeconds = !terrain_.layout().hasDeadlines && !terrain_.level().rules.timeLimit;
    if (std::optional<Route> safer = run(query))
        known = std::move(safer);
    lowerBound_.damage = known->score.damage;
    if (cuts_)
        return fastestPastTowers(*known, known->score.damage);
    query = queryFor(Objective::Fastest, known->score.damage);
    query.maxSeconds = known->score.seconds;
    return run(query);
}

/// The tighter the limit on the seconds, the sooner the towers behind the hero cease to matter. So the limit
/// starts low, and doubles its slack.
Route AnyLevelSearch::fastestPastTowers(const Route& known, std::int64_t maxDamage) {
    Query query = queryFor(Objective::Fastest, maxDamage);
    const std::int64_t least = std::min(known.score.seconds, leastSeconds().value_or(unlimited));
    for (std::int64_t slack = 0;; slack = 2 * slack + 2) {
        query.maxSeconds = std::min(least + slack, known.score.seconds);
        if (std::optional<Route> route = run(query))
            return std::move(*route);
    }
}

std::optional<Route> AnyLevelSearch::fastest() {
    Query query = queryFor(Objective::Fastest);
    if (const std::optional<Route> known = cuts_ ? guess(Objective::Fastest) : std::nullopt)
        query.maxSeconds = known->score.seconds;
    return run(query);
}

std::optional<Route> AnyLevelSearch::fastestWithin(std::int64_t maxDamage) {
    try {
        return cuts_ ? fastestPastTowers(Route(bestFound_), maxDamage)
                     : run(queryFor(Objective::Fastest, maxDamage));
    } catch (const MemoryBoundReached&) {
        return std::nullopt;
    }
}

Front AnyLevelSearch::front(const OnRoute& onRoute) {
    Front front;
    const auto add = [&](const Route& route) {
        front.routes.push_back(withTidyWaits(terrain_, route, options_.stop));
        if (onRoute)
            onRoute(front.routes.back());
    };
    try {
        Query query = queryFor(Objective::Safest);
        query.keepsTradeOffs = true;
        if (!hasChangingWorld(terrain_) && !plansKeys())
            query.heuristic = nullptr;
        if (const std::optional<Route> first = cuts_ ? safest() : std::nullopt) {
            add(*first);
            query.maxSeconds = first->score.seconds - 1;
        }
        GeneralSearch search(terrain_, query, options_);
        search.addStarts();
        while (auto route = search.nextRoute()) {
            search.charge(route->path.size() * sizeof(Position));
            add(*route);
            if (!terrain_.layout().hasDamage)
                break;
        }
    } catch (const MemoryBoundReached&) {
        front.complete = false;
    }
    return front;
}

Solution AnyLevelSearch::bestEffort() {
    const Rules& rules = terrain_.level().rules;
    if (bestFound_.path.empty() && !terrain_.layout().things.empty())
        guess(rules.objective, rules.maxDamage);
    // The quickest route needs no proof that waiting any longer would not help.
    if (bestFound_.path.empty() && rules.objective == Objective::Safest && terrain_.layout().hasDamage &&
        hasChangingWorld(terrain_))
        guess(Objective::Fastest, rules.maxDamage);
    return {Status::Incomplete,
            bestFound_,
            {lowerBound_.damage, std::max(lowerBound_.seconds, leastSeconds().value_or(0))}};
}

} // namespace dunzou
