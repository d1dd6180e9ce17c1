#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/geometry.h"
#include "solver/rules/rules.h"

#include <utility>
#include <vector>

namespace dunzou {

/// What a walk costs.
struct Score {
    std::int64_t damage = 0;
    std::int64_t seconds = 0;

    DUNZOU_PAIR(Score, damage, seconds);
    constexpr Score operator+(Score b) const { return {damage + b.damage, seconds + b.seconds}; }
    constexpr Score operator-(Score b) const { return {damage - b.damage, seconds - b.seconds}; }
};

/// A score's two measures in the order in which an objective compares them.
using Rank = std::pair<std::int64_t, std::int64_t>;

inline Rank rank(Score score, Objective objective) {
    return objective == Objective::Safest ? Rank(score.damage, score.seconds)
                                          : Rank(score.seconds, score.damage);
}

inline bool isBetter(Score a, Score b, Objective objective) {
    return rank(a, objective) < rank(b, objective);
}

/// How the hero gets from one cell of a path to the next.
struct Action {
    enum class Type : std::uint8_t {
        Move,
        Slide,  ///< The same step again, which ice forces.
        Run,    ///< A further cell of a move that runs.
        Jump,   ///< From an optional portal to another.
        Thrown, ///< By a forced portal or a lift, with no choice and in no time.
        Turn,   ///< On a goal, to face the way that it asks for. Any other turn is part of a move.
        Wait,
    };

    Type type;
    std::uint8_t way; ///< For the first three types, an index into the game's ways.

    bool followsWay() const { return type <= Type::Run; }
    bool staysOnCell() const { return type >= Type::Turn; }

    DUNZOU_EQUALITY(Action);
};

/// An action, with the cell that it leads onto.
struct Step {
    Action action;
    Position to;
};

/// The cells stood on, start and goal included. A wait, or a turn on the goal, repeats the cell.
using Path = std::vector<Position>;

struct Route {
    Score score;
    Path path;
    std::vector<Action> actions; ///< One fewer than the cells: `actions[i]` leads from `path[i]` to the next.

    /// The step onto `path[index]`. Requires an index of 1 or more.
    Step stepOnto(std::size_t index) const { return {actions[index - 1], path[index]}; }
    void add(Step step) {
        actions.push_back(step.action);
        path.push_back(step.to);
    }

    DUNZOU_EQUALITY(Route);
};

} // namespace dunzou
