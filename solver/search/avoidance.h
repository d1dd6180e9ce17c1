#pragma once

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/game.h"

namespace dunzou {

/// One piece as it stands on the map, or one guard.
struct PlacedPiece {
    Position at;   ///< For a guard, its cell at second 0.
    int guard = 0; ///< From 1, if it is a guard.

    [[nodiscard]] const Piece& pieceIn(const Level& level) const {
        return level.legend[level.symbolOf(at, guard)];
    }

    /// True for a guard, and for a tower with a pattern. The hero meets those only in some seconds.
    [[nodiscard]] bool isTimedIn(const Level& level) const {
        return guard > 0 || (pieceIn(level).tower && !pieceIn(level).tower->active.empty());
    }

    /// The cells on which the hero can meet it in any second: all that a tower or a guard reaches, and for
    /// any other piece its own.
    [[nodiscard]] Path cellsIn(const Level& level, const std::stop_token& stop = {}) const;

    friend bool operator==(PlacedPiece, PlacedPiece) = default;
};

/// A rule that no level has of itself: the hero may not enter one piece's cell, or come into one tower's
/// reach. The piece is otherwise unchanged, so it stops a slide or not as it did before.
class Avoidance : public Mechanic {
public:
    Avoidance(const Level& level, PlacedPiece avoided, StateLayout& layout);

    /// The library's rulebook with this rule in it.
    [[nodiscard]] static Rulebook rulebookFor(PlacedPiece avoided);

    int hooksFor(const Piece& /*piece*/) const override { return Entering | Danger; }
    bool enter(const Transition& transition) const override;

private:
    [[nodiscard]] bool isMetIn(const Transition& transition) const;

    const Level& level_;
    const std::optional<Tower>& tower_;
    Guard beat_; ///< A piece of the map has a beat of one cell.
    std::vector<int> facings_;
};

} // namespace dunzou
