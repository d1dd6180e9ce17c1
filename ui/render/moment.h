#pragma once

#include "solver/rules/game.h"

#include <memory>

namespace dunzou::ui {

/// How things stand at the playhead.
struct Moment {
    /// The hero's state as he plays a game, at this time on the clock.
    [[nodiscard]] static Moment of(std::shared_ptr<const Game> game, const State& hero, double second);
    /// With no hero.
    [[nodiscard]] static Moment of(double second);

    /// True if what stood on the cell was used up or collected.
    [[nodiscard]] bool hasEmptied(Position at) const;

    double clock = 0;
    std::int64_t second = 0;        ///< The last that is over.
    std::int64_t nearestSecond = 0; ///< That in which guards and patterns are shown, so that they keep pace
                                    ///< with a hero between two cells.
    std::shared_ptr<const Game> game;
    State hero;
    Mask keys = 0;           ///< Those that he keeps.
    std::string countedKeys; ///< A symbol for each.
    std::string flipped;
    std::optional<int> gauge; ///< Only where something drains it.
};

} // namespace dunzou::ui
