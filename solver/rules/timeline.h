#pragma once

#include "solver/rules/hero.h"

namespace dunzou {

/// A walk, replayed and indexed by second and by event. It keeps one record a step and makes events on
/// demand, since a long route has far more events than steps.
class Timeline {
public:
    /// A cell of the walk, as things stand when its fight is over. Step 0 is the start.
    struct Step {
        State hero;
        std::int64_t eventsSoFar : 48 = 0;
        Action action{}; ///< The action that led here.
    };

    /// Everything that one tower did.
    struct Attacker {
        Position at;
        std::int64_t damage = 0;
        int guard = 0; ///< From 1, if it is a guard. `at` is then where it first hit from.
    };

    /// Throws std::invalid_argument unless `path` begins on a start and makes only legal steps.
    Timeline(const std::shared_ptr<const Level>& level, const Path& path, const std::stop_token& stop = {});
    /// Replays a route's actions from its first cell, which may be any on the map. Its score is not used.
    Timeline(std::shared_ptr<const Game> game, const Route& route, const std::stop_token& stop = {});

    [[nodiscard]] const Game& game() const { return *game_; }
    [[nodiscard]] const std::shared_ptr<const Game>& sharedGame() const { return game_; }
    [[nodiscard]] const Level& map() const { return game_->level(); }
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    /// How long the walk itself takes.
    [[nodiscard]] std::int64_t duration() const { return steps_.back().hero.score.seconds; }
    /// The score as a solution would have it, with the seconds that the rules add.
    [[nodiscard]] Score score() const {
        return steps_.back().hero.score + Score{0, game_->surchargeOn(steps_.front().hero.at)};
    }
    [[nodiscard]] Route route() const;
    [[nodiscard]] Hero heroAfter(std::size_t step) const { return {*game_, steps_[step].hero}; }
    /// The seconds of the fight with which a step ends.
    [[nodiscard]] int fightOf(std::size_t step) const;

    /// In the order of their first hits.
    [[nodiscard]] const std::vector<Attacker>& attackers() const { return attackers_; }

    /// The step that is under way at the end of `second`, or else the last that is over. O(log steps).
    [[nodiscard]] std::size_t stepAt(std::int64_t second) const;
    [[nodiscard]] State stateAt(std::int64_t second) const;

    [[nodiscard]] std::int64_t eventCount() const { return steps_.back().eventsSoFar; }
    /// Requires 0 <= index < eventCount().
    [[nodiscard]] Event event(std::int64_t index) const;
    [[nodiscard]] std::vector<Event> eventsOfStep(std::size_t step) const;
    /// How many events are over by the end of `second`.
    [[nodiscard]] std::int64_t eventsBy(std::int64_t second) const;

private:
    std::shared_ptr<const Game> game_;
    std::vector<Step> steps_;
    std::vector<Attacker> attackers_;
};

} // namespace dunzou
