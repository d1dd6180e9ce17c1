#pragma once

#include "solver/model/progress.h"
#include "solver/search/solve.h"

namespace dunzou {

/// A solution without its path.
struct Answer {
    Status status = Status::Unreachable;
    Score score;

    [[nodiscard]] static Answer of(const Solution& solution) {
        return {solution.status, solution.route.score};
    }
    friend bool operator==(const Answer&, const Answer&) = default;
};

/// The answer with floor in place of one tower or monster.
struct Removal {
    Position at;
    Answer answer;
};

struct WhatIf {
    Answer baseline;
    std::vector<Removal> removals; ///< Only those that change the answer, the best new answer first.
    std::int64_t piecesTried = 0;
};

/// Solves the map again without each tower and each monster in turn.
[[nodiscard]] WhatIf whatIf(const Map& map, const SearchOptions& options = {}, const Progress& progress = {});

/// The fewest blocked cells whose clearing joins the start to the goal, which must both be set. O(cells).
[[nodiscard]] std::vector<Position> fewestCellsToClear(const Map& map, const std::stop_token& stop = {});

} // namespace dunzou
