#pragma once

#include "solver/rules/progress.h"
#include "solver/search/solve.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// A solution without its path.
struct Answer {
    Status status = Status::Unreachable;
    Score score;
    Score lowerBound;
    bool hasRoute = false; ///< Only when incomplete: the score is that of the best route found.

    [[nodiscard]] static Answer of(const Solution& solution) {
        return {solution.status, solution.route.score, solution.lowerBound,
                solution.status == Status::Incomplete && !solution.route.path.empty()};
    }
    friend bool operator==(const Answer&, const Answer&) = default;
};

/// A route beats none, and one within the cap one past it.
[[nodiscard]] inline bool isBetter(const Answer& a, const Answer& b, Objective objective) {
    const auto standing = [](Status status) {
        return status == Status::Solved ? 0 : status == Status::OverBudget ? 1 : 2;
    };
    if (standing(a.status) != standing(b.status))
        return standing(a.status) < standing(b.status);
    return isBetter(a.score, b.score, a.status == Status::Solved ? objective : Objective::Safest);
}

/// The answer with floor in place of one piece, or without one guard.
struct Removal {
    Position at;
    Answer answer;
    int guard = 0; ///< From 1, if it is a guard. `at` is then its cell at second 0.
};

struct WhatIf {
    Answer baseline;
    std::vector<Removal> removals; ///< Only those that change the answer, the best new answer first.
    std::int64_t piecesTried = 0;
    /// The pieces whose effect is unknown, because a search met its memory bound. None of them is a removal.
    std::int64_t piecesUnsettled = 0;

    [[nodiscard]] bool isComplete() const {
        return baseline.status != Status::Incomplete && piecesUnsettled == 0;
    }
};

/// The exact answer without each piece and each guard in turn, but for plain walls, starts and goals. Where
/// the removal scan or the removal search supports the level, most pieces are settled together. Otherwise
/// each takes a solve.
[[nodiscard]] WhatIf whatIf(const Terrain& terrain, const SearchOptions& options = {},
                            const Progress& progress = {});

/// The fewest walls whose clearing joins a start to a goal, were there nothing but walls and moves. None if
/// no clearing would do. It never clears a wall only to pass its corner. Requires a start and a goal.
/// O(cells * ways).
[[nodiscard]] std::vector<Position> fewestCellsToClear(const Terrain& terrain,
                                                       const std::stop_token& stop = {});

} // namespace dunzou
