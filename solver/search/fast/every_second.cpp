#include "solver/search/fast/every_second.h"

#include "solver/search/fast/boa_star.h"
#include "solver/search/fast/score_field.h"

namespace dunzou {

EverySecondSearch::EverySecondSearch(const Terrain& terrain, const SearchOptions& options)
    : options_(options), costs_(terrain, options.stop), start_(terrain.starts().front()),
      goal_(terrain.goals().front()) {}

std::optional<Route> EverySecondSearch::best(Objective objective) const {
    return bestRoute(costs_, start_, goal_, objective, options_.stop);
}

std::optional<Route> EverySecondSearch::fastestWithin(std::int64_t maxDamage) const {
    if (auto route = fastest(); route->score.damage <= maxDamage)
        return route;
    BoaStar search(costs_, {start_, goal_, Objective::Fastest, maxDamage}, options_);
    const auto label = search.next();
    return label ? std::optional(Route{label->score, search.lastPath()}) : std::nullopt;
}

Front EverySecondSearch::front(const OnRoute& onRoute) const {
    const auto fastEnd = fastest();
    if (!fastEnd)
        return {};
    if (onRoute) {
        onRoute(*fastEnd);
        onRoute(*safest());
    }
    Front front;
    BoaStar search(costs_, {start_, goal_, Objective::Safest, fastEnd->score.damage}, options_);
    while (const auto label = search.next()) {
        front.routes.push_back({label->score, search.lastPath()});
        if (onRoute)
            onRoute(front.routes.back());
        search.charge(front.routes.back().path.size() * sizeof(Position));
    }
    front.complete = !front.routes.empty() && front.routes.back().score == fastEnd->score;
    return front;
}

} // namespace dunzou
