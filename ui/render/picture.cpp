#include "ui/render/picture.h"

#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/towers.h"
#include "solver/rules/mechanics/turns.h"

namespace dunzou::ui {

void Picture::setMoment(const DrawnRoute* played, double second) {
    moment = {static_cast<std::int64_t>(second), {}};
    hero.reset();
    if (played == nullptr)
        return;
    const Game& game = played->timeline().game();
    const StateBits bits = played->timeline().stateAt(moment.second).bits;
    moment = {moment.second, kindsPaid(game, bits), keysHeld(game, bits), gaugeLeft(game, bits)};
    hero = played->heroAt(second);
    facing = facingOf(game, bits);
}

} // namespace dunzou::ui
