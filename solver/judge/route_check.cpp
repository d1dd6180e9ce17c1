// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/judge/route_check.h"

#include "solver/text/text.h"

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
    const Obstacle obstacle = walker_.obstacleTo(to);
    if (obstacle != Obstacle::None)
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

QString whyNoStep(const Terrain& terrain, const Walker& walker, Position to) {
    const Obstacle obstacle = walker.obstacleTo(to);
    if (obstacle == Obstacle::Outside)
        return Text::tr("%1 lies outside the %2 map").arg(Text::of(to), Text::of(terrain.level().size()));
    // The obstacle may be at the far end of a portal.
    HeroState tried = walker.state();
    const bool isOpen =
        obstacle != Obstacle::TooFar && terrain.enter(tried, to, Arrival::OnFoot) == Obstacle::None;
    const Position blocked = isOpen ? terrain.twinOf(to).value_or(to) : to;
    const QString place = Text::of(blocked);
    switch (obstacle) {
    case Obstacle::TooFar:
        if (const auto twin = walker.thrownTo())
            return Text::tr("the portal at %1 leads only to %2")
                .arg(Text::of(walker.state().at), Text::of(*twin));
        return Text::tr("a jump: %1 is not next to %2").arg(place, Text::of(walker.state().at));
    case Obstacle::Wall: return Text::tr("%1 is a wall").arg(place);
    case Obstacle::Door:
        return Text::tr("the door at %1 needs the key %2")
            .arg(place, QString(*terrain.pieceAt(blocked).door));
    case Obstacle::EmptyGauge: return Text::tr("%1 drains the gauge, which is empty").arg(place);
    case Obstacle::Fire:
        return Text::tr("%1 burns from second %2 on").arg(place).arg(terrain.fire().secondAt(blocked));
    default: return {};
    }
}

} // namespace dunzou
