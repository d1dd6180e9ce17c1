#include "ui/render/picture.h"

#include "solver/rules/mechanics/turns.h"

namespace dunzou::ui {

void Picture::setMoment(const DrawnRoute* played, double second) {
    moment = Moment::of(second);
    hero.reset();
    if (played == nullptr)
        return;
    const Timeline& timeline = played->timeline();
    moment = Moment::of(timeline.sharedGame(), timeline.stateAt(moment.second), second);
    hero = played->heroAt(second);
    facing = facingOf(timeline.game(), moment.hero.bits);
}

} // namespace dunzou::ui
