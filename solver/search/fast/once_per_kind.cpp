#include "solver/search/fast/once_per_kind.h"

#include "solver/search/fast/spread.h"
#include "solver/search/fast/unit_steps.h"
#include "solver/search/general_search.h"
#include "solver/search/terrain.h"

#include <algorithm>
#include <limits>

namespace dunzou {
namespace {

std::optional<Route> quickestWalk(StepCosts costs, Position start, Position goal,
                                  const std::stop_token& stop) {
    // A cell's move takes the place of its cost.
    std::uint8_t* const moves = costs.seconds.data();
    std::optional<std::int64_t> total;
    spreadByTime(
        costs, start, stop,
        [&total, last = costs.lattice.indexOf(goal)](Index cell, std::int64_t seconds) {
            if (cell == last)
                total = seconds;
            return cell != last;
        },
        [moves](Claims::Claim claim) { moves[Claims::cellOf(claim)] = Claims::moveOf(claim); });
    if (!total)
        return std::nullopt;

    const auto previous = [&](Position at) { return at - fourWays[moves[costs.lattice.indexOf(at)]]; };
    // Measured first, because a path of millions of cells should not be held twice while it grows.
    std::size_t length = 1;
    for (Position at = goal; at != start; at = previous(at))
        ++length;
    Path path(length, goal);
    for (std::size_t i = length - 1; i > 0; --i)
        path[i - 1] = previous(path[i]);
    return Route{{0, *total}, std::move(path)};
}

} // namespace

OncePerKindSearch::OncePerKindSearch(const Terrain& terrain, const SearchOptions& options)
    : terrain_(terrain), options_(options), cover_(terrain, options.stop), start_(terrain.starts().front()),
      goal_(terrain.goals().front()), sets_(cover_.byDamage(start_ == goal_ ? 0 : cover_.kindsAt(goal_))) {}

bool OncePerKindSearch::connects(Mask allowed) const {
    BitGrid open = cover_.openTo(allowed);
    open.insert(start_);
    return open.connects(start_, goal_, options_.stop);
}

std::optional<Mask> OncePerKindSearch::cheapestConnecting() const {
    // If the set of all kinds fails, so does every other. Few maps get as far as asking.
    constexpr std::size_t failuresBeforeAsking = 8;
    for (std::size_t i = 0; i < sets_.size(); ++i) {
        if (connects(sets_[i]))
            return sets_[i];
        if (i == failuresBeforeAsking && !connects(sets_.back()))
            break;
    }
    return std::nullopt;
}

Mask OncePerKindSearch::kindsPaidOn(const Path& path) const {
    Mask paid = 0;
    for (std::size_t i = 1; i < path.size() && paid != terrain_.harmful(); ++i)
        paid |= cover_.kindsAt(path[i]);
    return paid;
}

std::optional<Route> OncePerKindSearch::quickest(Mask allowed) const {
    const BitGrid open = cover_.openTo(allowed);
    std::optional<Route> route;
    if (!terrain_.has(Feature::ShortSteps) && gainsByWords(open)) {
        if (auto path = shortestWalk(open, start_, goal_, {}, options_.stop))
            route = {{0, std::ssize(*path) - 1}, std::move(*path)};
    } else {
        route = quickestWalk(StepCosts(terrain_.level(), open, options_.stop), start_, goal_, options_.stop);
    }
    if (route)
        route->score.damage = terrain_.level().legend.damageOf(kindsPaidOn(route->path));
    return route;
}

std::optional<std::int64_t> OncePerKindSearch::leastDamage() const {
    const auto cheapest = cheapestConnecting();
    return cheapest ? std::optional(terrain_.level().legend.damageOf(*cheapest)) : std::nullopt;
}

std::optional<Route> OncePerKindSearch::safest() const {
    if (sets_.size() == 1)
        return quickest(sets_.front());
    const auto cheapest = cheapestConnecting();
    if (!cheapest)
        return std::nullopt;

    std::optional<Route> best = quickest(*cheapest);
    for (auto tied = std::ranges::find(sets_, *cheapest) + 1;
         tied != sets_.end() && terrain_.level().legend.damageOf(*tied) == best->score.damage; ++tied) {
        if (!connects(*tied))
            continue;
        if (auto route = quickest(*tied); route->score.seconds < best->score.seconds)
            best = std::move(route);
    }
    return best;
}

void OncePerKindSearch::survey(std::int64_t maxDamage, Keep keep, const Found& found) const {
    struct Trial {
        Mask allowed;
        Mask paid; ///< Empty where there was no route, which then settles every subset.
        std::int64_t seconds;
    };
    std::vector<Trial> trials;
    std::int64_t fewestSeconds = unlimited;
    for (std::size_t i = sets_.size(); i-- > 0;) {
        const Mask set = sets_[i];
        // Allowing fewer kinds is never quicker, and changes nothing while the same route stays open.
        const auto settlesSet = [&](const Trial& trial) {
            return includes(trial.allowed, set) &&
                   (includes(set, trial.paid) || (keep == Keep::Fastest && trial.seconds > fewestSeconds));
        };
        if (terrain_.level().legend.damageOf(set) > maxDamage || std::ranges::any_of(trials, settlesSet))
            continue;
        if (!connects(set)) {
            trials.push_back({set, {}, unlimited});
            continue;
        }
        Route route = *quickest(set);
        trials.push_back({set, kindsPaidOn(route.path), route.score.seconds});
        fewestSeconds = std::min(fewestSeconds, route.score.seconds);
        found(set, std::move(route));
    }
}

std::optional<Route> OncePerKindSearch::fastest() const {
    return fastestWithin(unlimited);
}

std::optional<Route> OncePerKindSearch::fastestWithin(std::int64_t maxDamage) const {
    std::optional<Route> best;
    survey(maxDamage, Keep::Fastest, [&](Mask, Route route) {
        if (!best || isBetter(route.score, best->score, Objective::Fastest))
            best = std::move(route);
    });
    return best;
}

Front OncePerKindSearch::front(const OnRoute& /*onRoute*/) const {
    // Only scores are kept at first, and the Pareto-optimal routes found again, so that memory stays bounded.
    std::vector<std::pair<Score, Mask>> candidates;
    survey(unlimited, Keep::ParetoOptimal,
           [&](Mask allowed, const Route& route) { candidates.emplace_back(route.score, allowed); });
    std::ranges::stable_sort(candidates, {},
                             [](const auto& each) { return rank(each.first, Objective::Safest); });

    Front front;
    std::size_t bytes = 0;
    for (const auto& [score, allowed] : candidates) {
        if (!front.routes.empty() && score.seconds >= front.routes.back().score.seconds)
            continue;
        Route route = *quickest(allowed);
        bytes += route.path.size() * sizeof(Position);
        if (bytes > options_.memoryBound) {
            front.complete = false;
            break;
        }
        front.routes.push_back(std::move(route));
    }
    return front;
}

} // namespace dunzou
