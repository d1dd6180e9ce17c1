#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/hero.h"
#include "solver/text/message.h"

#include <deque>

namespace dunzou {

/// Thrown at the first rule that a program's route breaks.
struct RouteFault {
    Message cause;
    Position at;
};

/// Follows a route that a program claims. Refers to the game.
class RouteCheck {
public:
    /// With `mayPassGoals`, the route need not end on the first goal that it reaches.
    RouteCheck(const Game& game, Position start, bool mayPassGoals);

    /// The steps so far, with no score.
    const Route& route() const { return route_; }
    Position at() const { return route_.path.back(); }
    Score score() const;
    bool isOver() const { return hero_.isAtGoal() && fightsDue_.empty(); }

    /// One cell of a path. Gives the second at which he is on it.
    std::int64_t stepTo(Position to);
    /// One second of the fight on his cell. Gives that second.
    std::int64_t fight();
    /// A move with all that follows from it: the fight, and any throw or slide.
    void move(Position direction);
    /// Checks that he has finished on a goal, within the cap and the time limit.
    void finish() const;

private:
    void moveTo(Position to);
    void requireFightOver() const;

    const Game& game_;
    Hero hero_;
    bool mayPassGoals_;
    Route route_;
    std::deque<std::int64_t> fightsDue_;
};

} // namespace dunzou
