// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/judge/route_check.h"

namespace dunzou {

namespace {

bool hasOnlySteps(const Game& game) {
    const std::vector<Move>& moves = game.level().rules.moves;
    return moves.size() == 1 && moves.front().by == Move::By::Orthogonal;
}

} // namespace

RouteCheck::RouteCheck(const Game& game, Position start, bool mayPassGoals)
    : game_(game), hero_(game, game.stateOn(start)), mayPassGoals_(mayPassGoals) {
    route_.path.push_back(start);
}

Score RouteCheck::score() const {
    return hero_.state().score + Score{0, game_.surchargeOn(route_.path.front())};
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
    const Size size = game_.level().size();
    if (!size.contains(to))
        throw RouteFault{Text::tr("%1 lies outside the %2 map").arg(Text::of(to), Text::of(size)), at()};
    const Optional<Step> step = hero_.stepOnto(to);
    if (!step) {
        const Optional<Step> forced = hero_.forcedStep();
        throw RouteFault{!forced ? (hasOnlySteps(game_) ? Text::tr("a jump: %1 is not next to %2")
                                                        : Text::tr("no move leads to %1 from %2"))
                                       .arg(Text::of(to), Text::of(at()))
                                 : (forced->action.type == Action::Type::Slide
                                        ? Text::tr("the ice at %1 leads only to %2")
                                        : Text::tr("the portal at %1 leads only to %2"))
                                       .arg(Text::of(at()), Text::of(forced->to)),
                         to};
    }
    if (const Optional<Obstacle> obstacle = hero_.obstacleTo(*step))
        throw RouteFault{describe(*obstacle, size), to};
    if (hero_.isAtGoal() && !mayPassGoals_)
        throw RouteFault{
            Text::tr("the route goes on after it has reached the goal at %1").arg(Text::of(at())), to};
    std::int64_t arrival = 0;
    hero_.take(step, [&](const Event& event) {
        if (event.isStep())
            arrival = event.second;
        else if (event.type == Event::Type::Fight)
            fightsDue_.push_back(event.second);
    });
    route_.add(*step);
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
    // A route that may pass a goal has paused there, even on ice.
    while (mayPassGoals_ && hero_.forcedStep())
        moveTo(hero_.forcedStep()->to);
    moveTo(at() + direction);
    while (!hero_.isAtGoal() && hero_.forcedStep())
        moveTo(hero_.forcedStep()->to);
}

void RouteCheck::moveTo(Position to) {
    stepTo(to);
    fightsDue_.clear();
}

void RouteCheck::finish() const {
    const Rules& rules = game_.level().rules;
    requireFightOver();
    if (!hero_.isAtGoal())
        throw RouteFault{Text::tr("the route ends at %1, not at the goal").arg(Text::of(at())), at()};
    if (!rules.isInTime(score().seconds))
        throw RouteFault{Text::tr("the route takes %1 s, where at most %2 are allowed")
                             .arg(score().seconds)
                             .arg(rules.timeLimit->mostSeconds()),
                         at()};
    if (!rules.isWithinCap(score().damage))
        throw RouteFault{Text::tr("the route takes %1 damage, over the cap of %2")
                             .arg(score().damage)
                             .arg(*rules.maxDamage),
                         at()};
}

} // namespace dunzou
