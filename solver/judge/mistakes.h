#pragma once

#include "solver/formats/format.h"

namespace dunzou {

/// The order in which a solver tries the four moves, which decides its ties.
using MoveOrder = std::array<Position, 4>;

/// A known way to get one of the problems wrong, as a small wrong solver.
struct Mistake {
    const char* id;
    Format format;
    QString (*description)();
    /// Writes what a program with this mistake prints for one case.
    void (*answer)(const Map& map, int caseNumber, const MoveOrder& order, TextSink& out);
    /// A map on which it fails, whatever the order.
    Map (*witness)();
    bool dependsOnOrder = false;
    /// Real programs with it write past an array, and so may crash or print anything.
    bool overflows = false;

    [[nodiscard]] std::string output(const Cases& cases, const MoveOrder& order = moves) const;
    [[nodiscard]] bool failsOn(const Cases& cases) const;
};

[[nodiscard]] std::span<const Mistake> towerMistakes();
[[nodiscard]] std::span<const Mistake> monsterMistakes();
[[nodiscard]] std::vector<const Mistake*> mistakesOf(Format format);

} // namespace dunzou
