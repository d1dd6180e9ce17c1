#include "solver/rules/hero.h"

namespace dunzou {

Hero::Hero(const Level& level) : ownGame_(std::make_shared<const Game>(level)), game_(ownGame_.get()) {
    if (game_->fault())
        throw std::invalid_argument("the map has a wall on a beat, or is past a limit");
    const bool hasOwnStart = level.start && level.cells.contains(*level.start);
    if (!hasOwnStart && game_->starts().empty())
        throw std::invalid_argument("the map has no start");
    state_ = game_->stateOn(hasOwnStart ? *level.start : game_->starts().front());
}

} // namespace dunzou
