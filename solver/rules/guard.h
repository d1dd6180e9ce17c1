#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/piece.h"
#include "solver/rules/route.h"

namespace dunzou {

constexpr int maxGuards = 256;
constexpr int maxGuardPath = 4096;

/// A tower that walks a beat. It blocks neither the hero nor sight.
struct Guard {
    Symbol piece; ///< A tower of the level's legend.
    /// Its cell in each second from 0, over and over. Cells that follow each other, the last and the first
    /// too, are the same or side by side.
    Path path;

    std::size_t indexAt(std::int64_t second) const {
        return static_cast<std::uint64_t>(second) % path.size();
    }
    Position at(std::int64_t second) const { return path[indexAt(second)]; }

    DUNZOU_EQUALITY(Guard);
};

/// The facing of a tower that reaches all round. Any other facing is an index into `fourWays`.
constexpr int allRound = -1;

inline int facingOf(const Tower& tower) {
    return tower.looks ? static_cast<int>(directionLetters.find(*tower.looks)) : allRound;
}

/// The guard's facing on each cell of its path. One that looks does so the way of its latest move.
inline std::vector<int> facingsOf(const Guard& guard, const Tower& tower) {
    const std::size_t length = guard.path.size();
    std::vector<int> facings(length);
    int facing = facingOf(tower);
    // The first round finds the move that comes before second 0.
    for (std::size_t second = 1; second <= 2 * length; ++second) {
        const Position from = guard.path[(second - 1) % length];
        const Position to = guard.path[second % length];
        facing = tower.looks && from != to ? directionBetween(from, to) : facing;
        facings[second % length] = facing;
    }
    return facings;
}

#ifndef DUNZOU_STANDALONE
/// The guard of a stealth game: deadly, in a cone of three cells that walls cut short.
[[nodiscard]] inline Tower usualGuard() {
    return {.range = 3, .needsSight = true, .looks = 'R', .deadly = true};
}

/// From one cell to another, both included, as near to the straight line as steps of one side allow.
[[nodiscard]] Path cellsAlongLine(Position from, Position to);
/// The beat of a guard who walks these cells, and then back.
template <class Stop>
[[nodiscard]] std::vector<Stop> thereAndBack(std::vector<Stop> cells) {
    for (auto back = std::ssize(cells) - 2; back > 0; --back)
        cells.push_back(cells[back]);
    return cells;
}
#endif

} // namespace dunzou
