#pragma once

#include "solver/analysis/state_graph.h"
#include "solver/search/terrain.h"

namespace dunzou {

/// The level without its cap, its time limit and its fire. Whatever the checks find can be played on it.
[[nodiscard]] Level withoutPressure(Level level);

/// A level as the design checks see it, with as few states as will answer them exactly.
struct CheckedLevel {
    /// Throws std::invalid_argument as `solve` does.
    CheckedLevel(const Level& given, const std::stop_token& stop);
    CheckedLevel(const CheckedLevel&) = delete;

    /// True if the hero can take every move back, and so cannot get stuck.
    [[nodiscard]] bool isReversible() const;

    Level harmless; ///< It has no pressure, and its towers do no damage.

    /// The symbols of pieces that are used up, but whose going changes only what a step takes, such as
    /// monsters that stay dead where nothing is timed.
    std::string delaying;

    Level lasting;   ///< In it those pieces stay, and all towers and guards that are left are deadly.
    Terrain terrain; ///< Of `lasting`.
};

/// The states of a checked level, and which of them still lead to a goal.
///
/// A *move* is a step with all that it forces. The hero rests where one ends, and a move that would force a
/// forbidden step cannot be made.
class PlayGraph : public StateGraph {
public:
    /// Throws MemoryBoundReached.
    PlayGraph(std::shared_ptr<const CheckedLevel> checked, const SearchOptions& options);

    [[nodiscard]] const CheckedLevel& checked() const { return *checked_; }
    [[nodiscard]] Node startCount() const { return static_cast<Node>(checked_->terrain.starts().size()); }
    [[nodiscard]] bool canWinFrom(Node node) const { return towardsGoal_[node] != noNode; }
    [[nodiscard]] bool isWon(Node node) const { return towardsGoal_[node] == node; }

    /// Where the move ends that this node is part of, or `noNode` if that move cannot be made.
    [[nodiscard]] Node endOfMove(Node node) const { return endsOfMoves_[node]; }

    /// The cells of a winning route with the fewest steps from its start; none if there is no such route.
    [[nodiscard]] Path winningPath() const;

    /// In reading order.
    [[nodiscard]] Path softLockPlaces(const std::stop_token& stop) const;

    /// How many cells of a walk come up to the end of the move that soft-locks the hero, if one does.
    /// Requires a walk that is legal on the level.
    [[nodiscard]] std::optional<std::size_t> lengthUntilStuck(const Route& walk) const;

private:
    void sweepFromGoals(const std::stop_token& stop);
    void findEndsOfMoves(const std::stop_token& stop);

    std::shared_ptr<const CheckedLevel> checked_;
    std::vector<Node> towardsGoal_;
    std::vector<Node> endsOfMoves_;
};

} // namespace dunzou
