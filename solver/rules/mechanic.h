#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/event.h"
#include "solver/rules/level.h"
#include "solver/rules/state.h"

#include <limits>

namespace dunzou {

class Game;

/// The deadline of a cell that has none.
constexpr std::int64_t noDeadline = std::numeric_limits<std::int64_t>::max();

/// A step while it is being taken, as a mechanic sees it.
struct Transition {
    const Game& game;
    State& state;
    const Step& step;
    Position from;
    Symbol symbol; ///< Of the cell that is entered; likewise the piece.
    const Piece& piece;
    const Way* way;       ///< Null for an action that follows none.
    std::int64_t began;   ///< The clock before the step.
    std::int64_t arrival; ///< The clock when the hero is on the cell, before any fight.
    std::int64_t lag;     ///< What to add to the clock to get the second of the patterns and the guards.
    std::vector<Event>* events; ///< Null unless the caller wants them; likewise the obstacle.
    Obstacle* obstacle;

    /// The seconds that the hero is on his cell for, as patterns count them. A step of no time has the second
    /// before it.
    std::int64_t firstSecond() const { return std::min(began + 1, state.score.seconds) + lag; }
    std::int64_t lastSecond() const { return state.score.seconds + lag; }

    /// Reports something that happens on the cell as the hero arrives.
    void tell(Event::Type type, int amount = 0) const {
        if (events != nullptr)
            events->push_back({type, arrival, state.at, state.at, amount, 0});
    }

    /// Returns false. `detail()` gives the text for the reason's %2, and is called only if that is needed.
    template <class Detail>
    bool refuse(const char* reason, Position at, Detail detail) const {
        if (obstacle != nullptr)
            *obstacle = {reason, at, detail()};
        return false;
    }
    bool refuse(const char* reason, Position at) const {
        return refuse(reason, at, [] { return std::string(); });
    }
};

/// Collects the steps that the hero may try from one state.
struct StepList {
    std::vector<Step> steps;
    /// Many cells may offer one and the same group of steps, as the portals of one symbol do. A mechanic asks
    /// this before it lists such a group, which is numbered below `groupCount`, so that a search can decline.
    std::function<bool(int group)> wantsGroup;
    bool heedsGoals = true; ///< Without it, no step is listed that serves only to finish on a goal.

    static constexpr int groupCount = 128;
};

/// One part of the rules. A Game makes a mechanic only if the rules or a piece on its map use it, and calls
/// each hook only on the cells that ask for it. A mechanic keeps nothing about the hero outside the fields
/// that its constructor adds to the StateLayout, so one object serves every thread.
///
/// A class that derives from this hides some of the static members, and has a constructor from a
/// Game and a StateLayout, and a line in rulebook.cpp.
class Mechanic {
public:
    enum Hook {
        Steering = 1, ///< `addSteps`, `stepOnto` and `forcedStep`, while the hero stands on the piece.
        Leaving = 2,  ///< `leave`.
        Entering = 4, ///< `enter`.
        /// `enter` again for any seconds that the hero stands on the piece. Such a mechanic never stops a
        /// slide.
        Danger = 8,
        Finishing = 16, ///< `allowsGoal`, whatever the piece.
        Clearing = 32,  ///< `hasCleared`.
    };

    static bool isUsedBy(const Piece& /*piece*/) { return false; }
    static bool isUsedUnder(const Rules& /*rules*/) { return false; }
    static constexpr bool isUsedByGuards = false;

    virtual ~Mechanic() = default;

    /// The sum of the hooks that a piece needs.
    virtual int hooksFor(const Piece& piece) const = 0;

    /// Builds the tables that a search needs, now and in a way that can be cancelled.
    virtual void prepare(const StopToken& /*stop*/) const {}

    /// Adds steps beyond the moves.
    virtual void addSteps(const State& /*state*/, StepList& /*list*/) const {}
    /// Picks from a group of steps the one that leads onto a cell, without listing them all.
    virtual Optional<Step> stepOnto(const State& /*state*/, Position /*to*/) const { return nothing; }
    /// The step that the hero must take next, if he has no choice.
    virtual Optional<Step> forcedStep(const State& /*state*/) const { return nothing; }

    /// False while no goal counts, and the hero walks over one as over any cell.
    virtual bool allowsGoal(const State& /*state*/) const { return true; }
    /// True if the cell has become plain floor.
    virtual bool hasCleared(const State& /*state*/, Position /*at*/) const { return false; }
    /// Nothing if the state lets a goal count. Otherwise it is the step by which the hero can make it count.
    virtual Optional<Step> stepToFinish(const State& /*state*/) const { return nothing; }

    /// Called while the hero is still on the old cell, which he may spend seconds on. It may change the
    /// state, or return false to forbid the step.
    virtual bool leave(const Transition& /*transition*/) const { return true; }
    /// The same with the hero on the new cell, and the clock at the step's end.
    virtual bool enter(const Transition& /*transition*/) const { return true; }

    /// The last second at which a step onto the cell may end. `enter` enforces it; searches that run
    /// backwards read it here.
    virtual std::int64_t deadlineAt(Position /*at*/) const { return noDeadline; }
};

} // namespace dunzou
