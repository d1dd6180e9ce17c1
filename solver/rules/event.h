#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/geometry.h"

#include <cstdint>
#include <string>

namespace dunzou {

/// One thing that happens on a walk.
struct Event {
    enum class Type {
        Move,
        Fight,
        Hit,
        Jump,
        Door,
        Key,
        Drain,
        Refill,
        Slide,
        Run,
        Turn,
        Drop,
        Wait,
        Switch,
        Collect
    };

    Type type;
    std::int64_t second; ///< The event is over at the end of this second.
    Position at;         ///< The cell that the hero is on, or on his way onto.
    Position source;     ///< The cell that a move or a jump left, or the tower that hit.
    /// The HP left of a monster, the damage of a hit, what the gauge then holds, the index in `fourWays` of a
    /// turn, or how many things are still to be collected.
    int amount;
    int guard; ///< The number, from 1, of the guard that hit; otherwise 0.

    bool isStep() const {
        return type == Type::Move || type == Type::Jump || type == Type::Slide || type == Type::Run;
    }

    DUNZOU_EQUALITY(Event);
};

/// What forbids a step.
struct Obstacle {
    const char* reason; ///< An English clause, in which %1 stands for the cell and any %2 for the detail.
    Position at;
    std::string detail;
};

} // namespace dunzou
