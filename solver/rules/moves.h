#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/geometry.h"

#include <vector>

namespace dunzou {

/// The length of a run that nothing but the map limits.
constexpr int anyDistance = maxMapSide;
/// The most offsets that a level's moves may have in all.
constexpr int maxWays = 256;

/// One kind of move that the hero has. Only the cell that he lands on is entered.
struct Move {
    enum class By { Orthogonal, Diagonal, Knight, Vertical, Offsets };

    By by = By::Orthogonal;
    std::vector<Position> offsets; ///< Only for `By::Offsets`.
    int cost = 1;                  ///< Multiplies the entered cell's cost, but not its fight.
    int run = 1;                   ///< The most cells of one move. After the first, only fights take time.
    bool drain = false;            ///< Takes 1 from the gauge, and cannot be made at 0.
    bool cutsCorners = true;       ///< Without it, no wall may stand beside a diagonal step.

    DUNZOU_EQUALITY(Move);
};

/// Gives the hero a facing, which is the direction of his latest move.
struct TurnRules {
    int cost = 0;         ///< Seconds for a quarter turn, which he spends on the cell that he leaves.
    bool straight = true; ///< He may move the way he faces; likewise the opposite way.
    bool back = true;

    DUNZOU_EQUALITY(TurnRules);
};

/// A move's offsets on a map of this size.
inline std::vector<Position> offsetsOf(const Move& move, Size size) {
    const int floor = size.rowsPerFloor();
    switch (move.by) {
    case Move::By::Orthogonal: return {fourWays.begin(), fourWays.end()};
    case Move::By::Diagonal: return {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    case Move::By::Knight: return {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    case Move::By::Vertical: return {{floor, 0}, {-floor, 0}};
    default: return move.offsets;
    }
}

/// One offset of one move.
struct Way {
    Position offset;
    const Move* move;

    bool isVertical() const { return move->by == Move::By::Vertical; }
    /// Of two cells that this way joins, the first is on the map. True if the other is too, and on the same
    /// floor unless the way is vertical.
    bool staysOn(Size size, Position at, Position other) const {
        return isVertical() ? size.contains(other) : size.containsBeside(at, other);
    }
    /// True for a step onto one of the eight cells around.
    bool isAdjacent() const {
        return !isVertical() && std::abs(offset.row) <= 1 && std::abs(offset.column) <= 1;
    }
    bool isDiagonal() const { return isAdjacent() && offset.row != 0 && offset.column != 0; }
    bool isOrthogonal() const { return isAdjacent() && !isDiagonal(); }
    bool needsOpenCorners() const { return !move->cutsCorners && isDiagonal(); }
    /// The index in `fourWays`. Requires an orthogonal way.
    int direction() const { return directionBetween(Position(), offset); }
};

/// Refers to the moves.
inline std::vector<Way> waysOf(const std::vector<Move>& moves, Size size) {
    std::vector<Way> ways;
    ways.reserve(fourWays.size());
    for (const Move& move : moves) {
        for (const Position offset : offsetsOf(move, size))
            ways.push_back({offset, &move});
    }
    return ways;
}

} // namespace dunzou
