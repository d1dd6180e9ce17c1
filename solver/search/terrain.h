#pragma once

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/game.h"
#include "solver/rules/lazy.h"
#include "solver/search/avoidance.h"
#include "solver/search/shortcuts.h"

namespace dunzou {

class CornerGraph;
class Sentries;
class Towers;

/// A Game that has been checked against the limits, with what the choice of a search needs: the features that
/// the level has, and its walkable cells as bits.
class Terrain : public Game {
public:
    /// Throws std::invalid_argument if the level is past the limits or holds an unknown symbol. O(cells).
    /// With `avoided`, only those routes are legal that skip this piece.
    explicit Terrain(const Level& level, const std::stop_token& stop = {},
                     std::optional<PlacedPiece> avoided = {});
    explicit Terrain(Level&& level, const std::stop_token& stop = {},
                     std::optional<PlacedPiece> avoided = {}) = delete;

    /// Makes a terrain that keeps its level alive, and whose tables are built, so that no later step waits.
    [[nodiscard]] static std::shared_ptr<const Terrain> shared(std::shared_ptr<const Level> level,
                                                               const std::stop_token& stop = {});

    /// A copy that has prepared for queries between many pairs of cells, where that pays.
    [[nodiscard]] Terrain withCornerGraph() const;
    /// Null unless the terrain was made so, and the graph suits the level.
    [[nodiscard]] const CornerGraph* cornerGraph() const { return cornerGraph_.get(); }

    /// A copy with a start and a goal in place of the level's own.
    [[nodiscard]] Terrain between(Position start, Position goal) const;
    /// The terrain of another level of this size, with the same ends as this one.
    [[nodiscard]] Terrain on(const Level& other, const std::stop_token& stop) const;
    /// A copy on which no other shortcut is taken, and this one wherever it is supported. It is for tests.
    [[nodiscard]] Terrain withOnly(Shortcut shortcut) const;

    [[nodiscard]] FeatureSet features() const;
    [[nodiscard]] bool has(Feature feature) const { return features().contains(feature); }
    /// True if the shortcut supports all of the level's features, and the caller finds it worth taking.
    [[nodiscard]] bool takes(Shortcut shortcut, bool isWorthwhile = true) const {
        return (only_ ? only_ == shortcut : isWorthwhile) && supports(shortcut, features());
    }

    [[nodiscard]] const BitGrid& walkable() const { return findWalkable({}); }
    /// False on plain steps, where the general search has its heuristic and the table has nothing to add.
    [[nodiscard]] bool prefersStepTable() const;
    /// Each is null if the level has none of its towers.
    [[nodiscard]] const Towers* towers() const { return towers_; }
    [[nodiscard]] const Sentries* sentries() const { return sentries_; }
    [[nodiscard]] const std::optional<PlacedPiece>& avoided() const { return avoided_; }

    /// The kinds of tower that stand or walk on the map and do damage. No other can change a score.
    [[nodiscard]] Mask harmful() const;

private:
    const BitGrid& findWalkable(const std::stop_token& stop) const;

    std::optional<PlacedPiece> avoided_;
    const Towers* towers_;
    const Sentries* sentries_;
    FeatureSet featuresButEnds_;
    std::shared_ptr<const Lazy<BitGrid>> walkable_ = std::make_shared<Lazy<BitGrid>>();
    std::shared_ptr<const CornerGraph> cornerGraph_;
    std::optional<Shortcut> only_;
};

using TerrainPointer = std::shared_ptr<const Terrain>;

} // namespace dunzou
