#pragma once

#include "solver/model/mask.h"
#include "solver/model/route.h"

namespace dunzou {

/// All that the rest of a walk can depend on.
struct HeroState {
    Position at;
    Score score;   ///< Its seconds are the clock that the fire runs by.
    Mask paid = 0; ///< Tower kinds that cannot hurt any more.
    Mask keys = 0;
    int gauge = 0;

    friend bool operator==(const HeroState&, const HeroState&) = default;
};

/// What keeps the hero from a cell.
enum class Obstacle { None, Outside, TooFar, Wall, Door, EmptyGauge, Fire };

/// A forced portal's twin is entered with all its effects, but in no time.
enum class Arrival { OnFoot, Thrown };

} // namespace dunzou
