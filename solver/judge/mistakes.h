#pragma once

#include "solver/problems/problem.h"

#include <algorithm>

namespace dunzou {

/// The order in which a solver tries the four moves, which decides its ties.
using MoveOrder = std::array<Position, 4>;

/// What a wrong program makes of a map.
struct Attempt {
    Level asRead; ///< The map as it understands it, by which it also writes its route.
    Solution solution;
};

/// A known way to get a mechanic wrong, as a small wrong solver. It belongs to no problem: any that has the
/// mechanic gets it.
struct Mistake {
    const char* id;
    QString (*description)();
    bool (*appliesTo)(const Problem& problem);
    Attempt (*attempt)(const Level& map, const MoveOrder& order);
    bool dependsOnOrder = false;
    /// Real programs with it write past an array, and so may crash or print anything.
    bool overflows = false;

    [[nodiscard]] std::string output(const Cases& cases, const Problem& problem,
                                     const MoveOrder& order = moves) const;
    [[nodiscard]] bool failsOn(const Cases& cases, const Problem& problem,
                               const MoveOrder& order = moves) const;
    /// Whether `test(order)` holds for some order that could matter to it.
    [[nodiscard]] bool inSomeOrder(const std::function<bool(const MoveOrder&)>& test) const;
};

// By mechanic, each in the file of its name.
[[nodiscard]] std::span<const Mistake> towerMistakes();
[[nodiscard]] std::span<const Mistake> stepMistakes();
[[nodiscard]] std::span<const Mistake> stateMistakes();

/// The parts that wrong solvers are made of.
namespace flawed {

/// The right answer to a map that `misread` has changed.
[[nodiscard]] Attempt reading(Level map, const std::function<void(Level&)>& misread);
/// The same, with each piece changed.
[[nodiscard]] Attempt readingPieces(const Level& map, const std::function<void(Piece&)>& misread);

enum class Queue { FirstIn, LastIn, Quickest };
/// A search that visits each cell once, whatever the hero carries. Its route is legal, if it finds one.
[[nodiscard]] Attempt visitingOnce(const Level& map, const MoveOrder& order, Queue queue);

template <class Test>
[[nodiscard]] bool has(const Problem& problem, Test test) {
    return std::ranges::any_of(problem.legend().pieces(), [&](const auto& entry) {
        return static_cast<bool>(std::invoke(test, entry.second));
    });
}

} // namespace flawed
} // namespace dunzou
