#pragma once

#include "solver/search/solve.h"

#include <memory>

namespace dunzou {

// The design checks. They ask what is possible, so damage, the cap, the time limit and fire are left out.

/// A place on which a move can leave the hero with no way to a goal, though he had one before it.
struct SoftLock {
    /// One step of the ways into a level's soft-locks, which share their beginnings.
    struct Link {
        std::uint32_t previous; ///< For a start, its own number.
        Step step;
    };

    Position at;
    std::int64_t seconds = 0; ///< Of the quickest way into it.
    std::shared_ptr<const std::vector<Link>> links;
    std::uint32_t lastLink = 0;

    /// That way, with no damage in its score. O(its length).
    [[nodiscard]] Route route() const;
};

enum class Use {
    Required,    ///< Every winning route enters the piece's cell, or comes into the tower's reach.
    Optional,    ///< It is not required, and the hero can get there.
    Unreachable, ///< He cannot get there.
};

struct PieceUse {
    Position at; ///< For a guard, its cell at second 0.
    Use use = Use::Optional;
    int guard = 0; ///< From 1, if it is a guard.

    friend bool operator==(PieceUse, PieceUse) = default;
};

struct Inspection {
    bool winnable = false; ///< A winning route was found. Without one, the lists are empty.

    /// False if a search met its memory bound. What is listed still holds, but the lists may lack entries, a
    /// way into a soft-lock need not be the quickest, and the level may be winnable after all.
    bool complete = true;

    std::vector<SoftLock> softLocks; ///< The quickest to get into comes first.

    /// Each cell that is neither plain floor nor a plain wall, in reading order, and then each guard.
    std::vector<PieceUse> pieces;
};

/// Throws std::invalid_argument as `solve` does.
[[nodiscard]] Inspection inspect(const Level& level, const SearchOptions& options = {});

} // namespace dunzou
