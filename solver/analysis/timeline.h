#pragma once

#include "solver/analysis/hero.h"

#include <memory>
#include <stop_token>

namespace dunzou {

/// A walk, replayed and indexed by second and by event. It keeps one record a step and makes events on
/// demand, since a long route has far more events than steps.
class Timeline {
public:
    /// A cell of the walk, as things stand when its fight is over. Step 0 is the start.
    struct Step {
        Hero::State hero;
        std::int64_t eventsSoFar = 0;
    };

    /// Everything that one tower did.
    struct Attacker {
        Position at;
        std::int64_t damage = 0;
    };

    /// Throws std::invalid_argument unless `path` begins at the map's start and makes only legal moves.
    Timeline(std::shared_ptr<const Map> map, const Path& path, const std::stop_token& stop = {});

    [[nodiscard]] const Map& map() const { return *map_; }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] Score score() const { return steps_.back().hero.score; }

    /// In the order of their first hits.
    [[nodiscard]] const std::vector<Attacker>& attackers() const { return attackers_; }

    /// The step on whose cell the hero is at the end of `second`, which is clamped to the walk. O(log steps).
    [[nodiscard]] std::size_t stepAt(std::int64_t second) const;
    [[nodiscard]] Hero::State stateAt(std::int64_t second) const;

    [[nodiscard]] std::int64_t eventCount() const { return steps_.back().eventsSoFar; }
    /// Requires 0 <= index < eventCount().
    [[nodiscard]] Event event(std::int64_t index) const;
    [[nodiscard]] std::vector<Event> eventsOfStep(std::size_t step) const;
    /// How many events are over by the end of `second`.
    [[nodiscard]] std::int64_t eventsBy(std::int64_t second) const;

private:
    struct Inner;

    std::shared_ptr<const Inner> replay_;
    std::shared_ptr<const Map> map_;
    std::vector<Step> steps_;
    std::vector<Attacker> attackers_;
};

} // namespace dunzou
