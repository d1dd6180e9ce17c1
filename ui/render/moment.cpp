#include "ui/render/moment.h"

#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/mechanics/spent_keys.h"
#include "solver/rules/mechanics/switches.h"

#include <cmath>

namespace dunzou::ui {

Moment Moment::of(double second) {
    return {second, static_cast<std::int64_t>(second), std::llround(second)};
}

Moment Moment::of(std::shared_ptr<const Game> game, const State& hero, double second) {
    constexpr int mostOfOneKey = 4;
    Moment moment = of(second);
    moment.hero = hero;
    moment.keys = keysHeld(*game, hero.bits);
    moment.flipped = switchesFlipped(*game, hero.bits);
    moment.gauge = gaugeLeft(*game, hero.bits);
    if (const auto* counted = game->find<SpentKeys>()) {
        for (const Symbol key : counted->symbols())
            moment.countedKeys.append(std::min(counted->countIn(hero.bits, key), mostOfOneKey), key);
    }
    moment.game = std::move(game);
    return moment;
}

bool Moment::hasEmptied(Position at) const {
    if (!game || !game->level().cells.contains(at))
        return false;
    const Piece& piece = game->pieceAt(at);
    if (const auto* counted = piece.key ? game->find<SpentKeys>() : nullptr;
        counted != nullptr && counted->symbols().find(game->level().cells[at]) != std::string::npos)
        return counted->isTaken(hero, at);
    if (const auto* things = piece.collect ? game->find<Collectables>() : nullptr)
        return (things->leftIn(hero.bits) & things->bitOf(at)) == 0;
    return game->isCleared(hero, at);
}

} // namespace dunzou::ui
