#include "solver/judge/route_check.h"

#include "solver/search/routes.h"
#include "solver/search/state_search.h"
#include "solver/text/text.h"
#include "solver/text/verdict_text.h"

#include <algorithm>

namespace dunzou {

RouteCheck::RouteCheck(const Terrain& terrain, Position start, bool mayPassGoals)
    : terrain_(terrain), walker_(terrain, terrain.heroOn(start)), mayPassGoals_(mayPassGoals), steps_{start} {
}

Score RouteCheck::score() const {
    return walker_.state().score + Score{0, terrain_.surchargeOn(steps_.front())};
}

void RouteCheck::requireFightOver() const {
    if (!fightsDue_.empty()) {
        throw RouteFault{Text::tr("a skipped fight: the monster at %1 has %2 HP left")
                             .arg(Text::of(at()))
                             .arg(fightsDue_.size()),
                         at()};
    }
}

std::int64_t RouteCheck::stepTo(Position to) {
    requireFightOver();
    if (const Obstacle obstacle = walker_.obstacleTo(to); obstacle != Obstacle::None)
        throw RouteFault{whyNoStep(terrain_, walker_, to), obstacle == Obstacle::Outside ? at() : to};
    if (walker_.isAtGoal() && !mayPassGoals_)
        throw RouteFault{
            Text::tr("the route goes on after it has reached the goal at %1").arg(Text::of(at())), to};
    std::int64_t arrival = 0;
    walker_.stepTo(to, [&](const WalkEvent& event) {
        if (event.isStep())
            arrival = event.second;
        else if (event.type == WalkEvent::Type::Fight)
            fightsDue_.push_back(event.second);
    });
    steps_.push_back(to);
    return arrival;
}

std::int64_t RouteCheck::fight() {
    if (fightsDue_.empty())
        throw RouteFault{Text::tr("there is nothing left to fight at %1").arg(Text::of(at())), at()};
    const std::int64_t second = fightsDue_.front();
    fightsDue_.pop_front();
    return second;
}

void RouteCheck::move(Position direction) {
    stepTo(at() + direction);
    fightsDue_.clear();
    if (const auto twin = walker_.thrownTo())
        stepTo(*twin);
}

void RouteCheck::finish() const {
    const LevelRules& rules = terrain_.level().rules;
    requireFightOver();
    if (!walker_.isAtGoal())
        throw RouteFault{Text::tr("the route ends at %1, not at the goal").arg(Text::of(at())), at()};
    if (rules.timeLimit && score().seconds > rules.timeLimit->mostSeconds())
        throw RouteFault{Text::tr("the route takes %1 s, where at most %2 are allowed")
                             .arg(score().seconds)
                             .arg(rules.timeLimit->mostSeconds()),
                         at()};
    if (score().damage > rules.maxDamage.value_or(score().damage))
        throw RouteFault{Text::tr("the route takes %1 damage, over the cap of %2")
                             .arg(score().damage)
                             .arg(*rules.maxDamage),
                         at()};
}

Position firstStepAstray(const Level& map, const Path& route, const std::stop_token& stop) {
    const SearchOptions options{stop};
    const Terrain terrain(map, stop);
    const Harm harm(terrain, stop);
    const Score best = solve(terrain, options).route.score;

    Walker walker(terrain, terrain.heroOn(route.front()));
    std::vector<HeroState> states{walker.state()};
    for (const Position to : std::span(route).subspan(1)) {
        walker.stepTo(to);
        if (!walker.thrownTo())
            states.push_back(walker.state());
    }
    const auto canStillMakeIt = [&](const HeroState& state) {
        const StateSearch::Label label{state, terrain.surchargeOn(route.front())};
        const auto rest =
            StateSearch(harm, {map.rules.objective, map.rules.maxDamage, false, true, label}, options)
                .nextRoute();
        return rest && !isBetter(best, rest->score, map.rules.objective);
    };
    const auto astray = std::ranges::partition_point(states, canStillMakeIt);
    return astray == states.end() ? route.back() : astray->at;
}

} // namespace dunzou
