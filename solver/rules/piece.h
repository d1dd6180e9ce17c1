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

constexpr int maxPatternLength = 64;

/// A text of `0`s and `1`s that repeats, a character a second. An empty one is always on.
using Pattern = std::string;

inline bool isOn(const Pattern& pattern, std::int64_t second) {
    return pattern.empty() || pattern[static_cast<std::uint64_t>(second) % pattern.size()] == '1';
}

/// What a tower that looks one way reaches.
enum class Arc {
    Cone, ///< All that lies within 45 degrees of that way.
    Line,
};

struct Tower {
    int range = 0; ///< The tower covers every cell at most this far by Manhattan distance.
    int damage = 0;
    bool needsSight = false; ///< Walls then cast shadows.
    Optional<char> looks;    ///< `U`, `D`, `L` or `R`. It then reaches only its own cell and its arc.
    Arc arc = Arc::Cone;     ///< A line may have the range `anyDistance`.
    bool deadly = false;     ///< No route is ever in its reach, so its damage plays no part.
    Pattern active;

    bool hurts() const { return damage > 0 && !deadly; }
    bool isLine() const { return looks && arc == Arc::Line; }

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
    Pattern open;           ///< A step onto the cell must begin with a second that is on.
    bool isSwitch = false;  ///< Each entry flips every gate of this symbol.
    Optional<Symbol> gate;  ///< The switch that the gate belongs to.
    bool shut = false;      ///< The gate is shut at the start.
    bool collect = false;   ///< No goal counts until every such cell has been entered.
    bool once = false;      ///< The cell is plain floor after the first entry.
    bool spends = false;    ///< The door uses up one of its keys, and is plain floor from then on.

    std::string icon;  ///< One of `pieceIcons`, drawn in place of what the traits suggest. It is no rule.
    std::string color; ///< "#RRGGBB", or empty for the colour that the traits suggest. It is no rule either.

    DUNZOU_EQUALITY(Piece);
};

} // namespace dunzou
