#include "solver/formats/verdict_text.h"

#include "solver/formats/text.h"

namespace dunzou {

QString headline(const Answer& answer) {
    switch (answer.status) {
    case Status::Solved: return Text::of(answer.score);
    case Status::Unreachable: return Text::tr("No route");
    case Status::OverBudget: return Text::tr("Over the cap");
    case Status::Incomplete: return Text::tr("Incomplete");
    case Status::MissingEnds: break;
    }
    return Text::tr("Unfinished");
}

QString explanation(const Map& map, const Answer& answer) {
    switch (answer.status) {
    case Status::Solved: return {};
    case Status::Unreachable:
        if (!map.isWalkable(*map.start))
            return Text::tr("The start stands on a blocked cell.");
        return map.isWalkable(*map.goal) ? Text::tr("Walls or towers cut the goal off from the start.")
                                         : Text::tr("The goal stands on a blocked cell.");
    case Status::OverBudget:
        return Text::tr("No route stays within %1 damage. The least that would do is %2.")
            .arg(*map.rules.maxDamage)
            .arg(answer.score.damage);
    case Status::Incomplete:
        return Text::tr(
            "The search met its memory bound. A route within the cap exists, but the fastest is not known.");
    case Status::MissingEnds: break;
    }
    if (!map.start && !map.goal)
        return Text::tr("The map has no start and no goal yet.");
    return map.start ? Text::tr("The map has no goal yet.") : Text::tr("The map has no start yet.");
}

} // namespace dunzou
