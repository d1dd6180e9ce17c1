#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/mechanics/fire.h"
#include "solver/mechanics/gauge.h"
#include "solver/mechanics/hero_state.h"
#include "solver/mechanics/keys.h"
#include "solver/mechanics/portals.h"

namespace dunzou {

struct TerrainCache;

/// Throws std::invalid_argument on a size or a rule that is past the limits.
void requireWithinLimits(const Level& level);

/// A level made ready to be walked: its ends, towers, fire and portals are found. Searches and the replay
/// take every step through `enter`. Refers to the level, which must outlive it.
class Terrain {
public:
    /// Throws std::invalid_argument if the level is past the limits or holds an unknown symbol. O(cells).
    explicit Terrain(const Level& level, const std::stop_token& stop = {});
    explicit Terrain(Level&& level, const std::stop_token& stop = {}) = delete;

    /// The same with a start and a goal in place of the level's own. Requires a level that has none.
    Terrain(Terrain endless, Position start, Position goal);

    /// One that keeps its level alive.
    [[nodiscard]] static std::shared_ptr<const Terrain> shared(std::shared_ptr<const Level> level,
                                                               const std::stop_token& stop = {});

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const Legend::Tables& tables() const { return tables_; }
    [[nodiscard]] const Legend::Tables::Entry& entryAt(Position at) const {
        return tables_[level_.cells[at]];
    }
    [[nodiscard]] const Piece& pieceAt(Position at) const { return *entryAt(at).piece; }
    [[nodiscard]] const BitGrid& walkable() const { return walkable_; }

    /// Those that are not blocked, in reading order after the level's own.
    [[nodiscard]] const std::vector<Position>& starts() const { return starts_; }
    /// Likewise, but without the border.
    [[nodiscard]] const std::vector<Position>& goals() const { return goals_; }
    /// The ends that are no pieces.
    [[nodiscard]] const std::optional<Position>& ownStart() const { return ownStart_; }
    [[nodiscard]] const std::optional<Position>& ownGoal() const { return ownGoal_; }
    [[nodiscard]] bool hasStart() const { return hasStart_; }
    [[nodiscard]] bool hasGoal() const { return hasGoal_; }
    [[nodiscard]] bool isGoal(Position at) const {
        const Position last = level_.size().lastCell();
        return at == ownGoal_ || pieceAt(at).goal ||
               (level_.borderIsGoal &&
                (at.row == 0 || at.column == 0 || at.row == last.row || at.column == last.column));
    }

    /// The kinds that stand on the map, and those of them that do damage. No other can change a score.
    [[nodiscard]] Mask kinds() const { return kinds_; }
    [[nodiscard]] Mask harmful() const { return harmful_; }
    /// O(cells).
    [[nodiscard]] BitGrid towersOf(int kind, const std::stop_token& stop) const;
    /// The keys that some door on the map takes.
    [[nodiscard]] Mask usefulKeys() const { return usefulKeys_; }
    [[nodiscard]] bool drains() const { return drains_; }
    [[nodiscard]] const Fire& fire() const { return fire_; }
    [[nodiscard]] const Portals& portals() const { return portals_; }
    /// Its copies share it.
    [[nodiscard]] TerrainCache& cache() const { return *cache_; }

    /// Whether only walls decide where the hero can go: no door, gauge, fire or portal has a say.
    [[nodiscard]] bool hasOnlyWalls() const {
        return usefulKeys_ == 0 && !drains_ && !fire_.exists() && portals_.groups().empty();
    }

    [[nodiscard]] HeroState heroOn(Position start) const {
        HeroState hero;
        hero.at = start;
        hero.gauge = level_.rules.gauge;
        return hero;
    }
    /// The seconds that the rules add to the score of a route from this start.
    [[nodiscard]] int surchargeOn(Position start) const {
        return level_.rules.extraSeconds + (level_.rules.startCosts ? pieceAt(start).cost : 0);
    }

    /// Where a hero who walks onto `at` is thrown, if anywhere.
    [[nodiscard]] std::optional<Position> twinOf(Position at) const {
        return pieceAt(at).portal == Portal::Forced ? portals_.twinOf(level_.cells[at], at) : std::nullopt;
    }

    /// Moves the hero onto a cell of the map, with every effect but damage. After an obstacle he is
    /// undefined.
    [[nodiscard]] Obstacle enter(HeroState& hero, Position to, Arrival arrival) const {
        const Legend::Tables::Entry& entry = entryAt(to);
        const Piece& piece = *entry.piece;
        if (piece.wall)
            return Obstacle::Wall;
        if (!keys::admit(hero.keys, entry))
            return Obstacle::Door;
        if (!gauge::admits(hero.gauge, piece))
            return Obstacle::EmptyGauge;
        hero.at = to;
        hero.keys = keys::after(hero.keys, entry);
        hero.gauge = gauge::after(hero.gauge, piece, level_.rules.gauge);
        hero.score.seconds += arrival == Arrival::OnFoot ? piece.cost + piece.fight : 0;
        return hero.score.seconds < fire_.secondAt(to) ? Obstacle::None : Obstacle::Fire;
    }

private:
    void addEnd(Position at, bool isStart);

    const Level& level_;
    const Legend::Tables& tables_;
    std::optional<Position> ownStart_ = level_.start;
    std::optional<Position> ownGoal_ = level_.goal;
    BitGrid walkable_;
    std::vector<Position> starts_;
    std::vector<Position> goals_;
    bool hasStart_ = false;
    bool hasGoal_ = false;
    Mask kinds_ = 0;
    Mask harmful_ = 0;
    Mask usefulKeys_ = 0;
    bool drains_ = false;
    Fire fire_;
    Portals portals_;
    std::shared_ptr<TerrainCache> cache_;
};

using TerrainPointer = std::shared_ptr<const Terrain>;

} // namespace dunzou
