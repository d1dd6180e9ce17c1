#pragma once

#include "solver/analysis/tuning/targets.h"
#include "solver/rules/progress.h"
#include "solver/search/solve.h"

namespace dunzou {

struct TuneRequest {
    Targets targets;

    /// The top left and the bottom right of the cells that may change. Without them, any may.
    std::optional<std::pair<Position, Position>> area;
    std::uint64_t seed = 1;
    int mostProposals = 3;

    /// If it is set, a proposal must pass this test too.
    std::function<bool(const Level&)> isAllowed;
};

/// One piece added, removed, replaced or moved.
struct Change {
    Position at;
    Symbol before = '.';
    Symbol after = '.';
    std::optional<Position> movedFrom; ///< A cell that had the piece `after`, and is floor now.

    friend bool operator==(const Change&, const Change&) = default;
};

struct Proposal {
    Level level;
    Route route;                 ///< What `solve` gives for it.
    std::vector<Change> changes; ///< In reading order.
};

struct Tuning {
    enum class Failure {
        None,
        NotFound,
        Unsolved,   ///< No level that was tried has an answer.
        NoTowers,   ///< More damage is wanted, and the legend has no tower that can be added.
        NoPieces,   ///< More seconds are wanted, and it has neither such a tower nor a monster.
        Incomplete, ///< Searches met their memory bound, and no level that was tried could be proved to do.
    };

    std::vector<Proposal> proposals; ///< The fewest and best spread changes come first.
    Failure failure = Failure::None;
    std::optional<Score> nearest; ///< After a failure, of the levels that were tried.
};

/// True for a monster or a tower that is otherwise like the floor.
[[nodiscard]] bool isTunable(Symbol symbol, const Legend& legend);

/// Looks for small sets of changes to towers and monsters after which the best route meets the targets, and
/// the level has no soft-lock that it did not have. The work is bounded by a count of solves and not by the
/// clock, so a seed gives the same result on any machine. Throws std::invalid_argument as `solve` does.
[[nodiscard]] Tuning tune(const Level& level, const TuneRequest& request, const SearchOptions& options = {},
                          const Progress& progress = {});

} // namespace dunzou
