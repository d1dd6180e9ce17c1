#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/analysis/walker.h"

#include <QString>

#include <deque>

namespace dunzou {

/// Thrown at the first rule that a program's route breaks.
struct RouteFault {
    QString cause;
    Position at;
};

/// Follows a route that a program claims. Refers to the terrain.
class RouteCheck {
public:
    /// With `mayPassGoals`, the route need not end on the first goal that it reaches.
    RouteCheck(const Terrain& terrain, Position start, bool mayPassGoals);

    [[nodiscard]] const Path& steps() const { return steps_; }
    [[nodiscard]] Position at() const { return steps_.back(); }
    [[nodiscard]] Score score() const;
    [[nodiscard]] bool isOver() const { return walker_.isAtGoal() && fightsDue_.empty(); }

    /// One cell of a path. Gives the second at which he is on it.
    std::int64_t stepTo(Position to);
    /// One second of the fight on his cell. Gives that second.
    std::int64_t fight();
    /// A move with all that follows from it: the fight, and the throw of a portal.
    void move(Position direction);
    /// Checks that he has finished on a goal, within the cap and the time limit.
    void finish() const;

private:
    void requireFightOver() const;

    const Terrain& terrain_;
    Walker walker_;
    bool mayPassGoals_;
    Path steps_;
    std::deque<std::int64_t> fightsDue_;
};

/// What forbids the step, as a clause; empty if nothing does.
[[nodiscard]] QString whyNoStep(const Terrain& terrain, const Walker& walker, Position to);

} // namespace dunzou
