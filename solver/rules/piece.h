#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <string>

namespace dunzou {

/// A printable ASCII character other than the space.
using Symbol = char;

constexpr int maxStepSeconds = 999;
constexpr int maxTowerRange = 64;
constexpr int maxTowerDamage = 999;

struct Tower {
    int range = 0; ///< The tower covers every cell at most this far by Manhattan distance.
    int damage = 0;
    bool needsSight = false; ///< Walls then cast shadows.

    DUNZOU_EQUALITY(Tower);
};

enum class Portal {
    None,
    Forced,   ///< Entering the portal leads on, in no time, to the one other cell with its symbol.
    Optional, ///< Every other cell with the portal's symbol is a neighbour.
};

/// What a symbol means. Traits combine, and a piece with none is floor. Set them by name: more may follow.
/// Each trait has a row in traits.cpp.
struct Piece {
    std::string name;
    bool wall = false;
    int cost = 1;  ///< Seconds to enter.
    int fight = 0; ///< Seconds of fighting after that.
    Optional<Tower> tower;
    bool start = false;
    bool goal = false;
    bool key = false;      ///< Picked up on entering, and kept.
    Optional<Symbol> door; ///< The key that the door takes.
    bool drain = false;    ///< Takes 1 from the gauge, and cannot be entered at 0.
    bool refill = false;
    bool fire = false; ///< Burns at second 0, and spreads a cell a second.
    bool fireproof = false;
    Portal portal = Portal::None;
    Optional<std::string> exits; ///< The only ways out of the cell, of `U`, `D`, `L` and `R`.
    bool slide = false;          ///< The hero who steps onto it must take the same step again.
    /// Throws the hero onto the same cell of the next floor, or from the last to the first.
    bool lift = false;
    bool dropsKeys = false; ///< Takes every key away.

    DUNZOU_EQUALITY(Piece);
};

} // namespace dunzou
