#pragma once

#include "solver/analysis/walker.h"

namespace dunzou {

/// A walk, replayed and indexed by second and by event. It keeps one record a step and makes events on
/// demand, since a long route has far more events than steps.
class Replay {
public:
    /// A cell of the walk, as things stand when its fight is over. Step 0 is the start.
    struct Step {
        HeroState hero;
        std::int64_t eventsSoFar : 63 = 0;
        bool owesJump : 1 = false;
    };

    /// Everything that one tower did.
    struct Attacker {
        Position at;
        std::int64_t damage = 0;
    };

    /// Throws std::invalid_argument unless `path` has a first cell and makes only legal moves from there.
    Replay(TerrainPointer terrain, const Path& path, const std::stop_token& stop = {});

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    [[nodiscard]] const Level& level() const { return terrain_->level(); }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// How long the walk itself takes.
    [[nodiscard]] std::int64_t duration() const { return steps_.back().hero.score.seconds; }
    /// As a solution would have it, with the seconds that the rules add.
    [[nodiscard]] Score score() const {
        const Position start = steps_.front().hero.at;
        return steps_.back().hero.score +
               Score{0, level().cells.contains(start) ? terrain_->surchargeOn(start) : 0};
    }
    [[nodiscard]] Walker walkerAfter(std::size_t step) const {
        return {*terrain_, steps_[step].hero, steps_[step].owesJump};
    }

    /// In the order of their first hits.
    [[nodiscard]] const std::vector<Attacker>& attackers() const { return attackers_; }

    /// The step that is under way at the end of `second`, or else the last that is over. O(log steps).
    [[nodiscard]] std::size_t stepAt(std::int64_t second) const;
    [[nodiscard]] HeroState stateAt(std::int64_t second) const;

    [[nodiscard]] std::int64_t eventCount() const { return steps_.back().eventsSoFar; }
    /// Requires 0 <= index < eventCount().
    [[nodiscard]] WalkEvent event(std::int64_t index) const;
    [[nodiscard]] std::vector<WalkEvent> eventsOfStep(std::size_t step) const;
    /// How many events are over by the end of `second`.
    [[nodiscard]] std::int64_t eventsBy(std::int64_t second) const;

private:
    TerrainPointer terrain_;
    std::vector<Step> steps_;
    std::vector<Attacker> attackers_;
};

} // namespace dunzou
