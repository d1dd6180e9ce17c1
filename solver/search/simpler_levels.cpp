#include "solver/search/simpler_levels.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/gauge.h"

namespace dunzou {
namespace {

template <class Value>
Level without(Value Piece::* trait, Level level) {
    Legend::Pieces pieces = level.legend.pieces();
    for (auto& [symbol, piece] : pieces)
        piece.*trait = {};
    level.legend = Legend(std::move(pieces));
    return level;
}

bool cannotRunOut(const Terrain& terrain) {
    // Counting costs a pass over the map, and a small gauge adds few states anyway.
    constexpr int largestSmallGauge = 15;
    const Level& level = terrain.level();
    return terrain.has(Feature::Gauge) && !Gauge::isUsedUnder(level.rules) &&
           terrain.takes(Shortcut::SimpleRoutes, level.rules.gauge > largestSmallGauge) &&
           SymbolSet(terrain.symbolsWhere(&Piece::drain)).cellsIn(level.cells, {}).count() <=
               level.rules.gauge;
}

} // namespace

std::optional<Level> withoutIdleTraits(const Terrain& terrain) {
    if (terrain.has(Feature::UsedUpCells) && terrain.takes(Shortcut::SimpleRoutes))
        return without(&Piece::once, terrain.level());
    return cannotRunOut(terrain) ? std::optional(withoutGauge(terrain.level())) : std::nullopt;
}

Level withoutGauge(Level level) {
    for (Move& move : level.rules.moves)
        move.drain = false;
    return without(&Piece::drain, std::move(level));
}

Level withOpenDoors(Level level) {
    return without(&Piece::key, without(&Piece::door, std::move(level)));
}

Level withOnlyPayable(Mask kinds, Level level) {
    Legend::Pieces pieces = level.legend.pieces();
    for (auto& [symbol, piece] : pieces) {
        if (piece.tower && piece.tower->hurts()) {
            piece.tower->deadly = !includes(kinds, level.legend.kindBit(symbol));
            piece.tower->damage = 0;
        }
    }
    level.legend = Legend(std::move(pieces));
    level.rules.maxDamage.reset();
    return level;
}

bool isLegal(const Route& route, const Game& game, const std::stop_token& stop) {
    State state = game.stateOn(route.path.front());
    for (std::size_t index = 1; index < route.path.size(); ++index) {
        throwIfCancelled(stop);
        if (!game.apply(state, route.stepOnto(index)))
            return false;
    }
    return true;
}

} // namespace dunzou
