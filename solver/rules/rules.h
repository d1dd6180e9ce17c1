#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/moves.h"

#include <cstdint>

namespace dunzou {

constexpr int maxGauge = 1000000000;

enum class DamageRule {
    OncePerKind,  ///< A kind hurts the first time the hero enters a cell that it covers, and never again.
    EverySecond,  ///< Each tower hurts at the end of every second that the hero spends in its range.
    OncePerTower, ///< Each single tower or guard hurts the first time that it reaches the hero.
};

enum class Objective {
    Safest,  ///< Least damage, then fewest seconds.
    Fastest, ///< Fewest seconds, then least damage.
};

/// What a score's seconds are called. It changes no answer.
enum class Unit { Seconds, Moves, Turns, Warps, Commands };

struct TimeLimit {
    std::int64_t seconds = 0;
    bool isStrict = false; ///< A route must stay below the limit.

    std::int64_t mostSeconds() const { return seconds - (isStrict ? 1 : 0); }

    DUNZOU_PAIR(TimeLimit, seconds, isStrict);
};

/// The defaults are the rules of HDU 3442 and HDU 1026.
struct Rules {
    DamageRule damage = DamageRule::OncePerKind;
    Objective objective = Objective::Safest;
    Optional<std::int64_t> maxDamage;
    int gauge = 0;                 ///< What the gauge holds when full, as it is at the start.
    Optional<TimeLimit> timeLimit; ///< A route whose score takes longer counts as none.
    bool startCosts = false;       ///< The score's seconds include the start cell's cost.
    int extraSeconds = 0;          ///< Added to the score too. Neither gives the fire any time.
    std::vector<Move> moves = std::vector<Move>(1);
    Optional<TurnRules> turns;  ///< They need all moves to be orthogonal.
    bool startsOnWalls = false; ///< The hero may start on a cell that he could not enter.
    Unit unit = Unit::Seconds;
    bool wait = false; ///< The hero may spend a second where he stands.

    bool isInTime(std::int64_t seconds) const { return !timeLimit || seconds <= timeLimit->mostSeconds(); }
    bool isWithinCap(std::int64_t taken) const { return !maxDamage || taken <= *maxDamage; }

    DUNZOU_EQUALITY(Rules);
};

} // namespace dunzou
