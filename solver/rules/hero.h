#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

#include <stdexcept>

namespace dunzou {

/// Follows the rules a step at a time, and turns steps into events: for playback, judge output and checking.
/// He takes a path's cells one by one, so a forced portal is two steps.
class Hero {
public:
    using State = dunzou::State;

    /// Refers to the game, which must outlive him. Requires a state on the map.
    Hero(const Game& game, const State& state) : game_(&game), state_(state) {}

#ifndef DUNZOU_STANDALONE
    /// Stands on the level's own start, or else on its first. Refers to the level, which must outlive him.
    /// Throws std::invalid_argument if the map has no start.
    explicit Hero(const Level& level);
    explicit Hero(Level&& level) = delete;
#endif

    const Game& game() const { return *game_; }
    const State& state() const { return state_; }
    bool isAtGoal() const { return game_->isWon(state_); }

    /// The step onto a cell, unless that is too far away. An obstacle may still forbid the step.
    Optional<Step> stepOnto(Position to) const { return game_->stepOnto(state_, to); }
    /// The only step that he can take next, if a portal, a lift or ice has hold of him.
    Optional<Step> forcedStep() const { return game_->forcedStep(state_); }

    /// What forbids the step, or one that it would force.
    Optional<Obstacle> obstacleTo(Step step) const {
        State tried = state_;
        Obstacle obstacle{};
        for (Optional<Step> next = step; next;
             next = game_->isWon(tried) ? nothing : game_->forcedStep(tried)) {
            if (!game_->apply(tried, *next, nullptr, &obstacle))
                return obstacle;
        }
        return nothing;
    }

    bool canStepTo(Position to) const {
        const Optional<Step> step = stepOnto(to);
        return step && !obstacleTo(*step);
    }

    /// Calls `report(const Event&)` for all that happens, in order. Throws std::invalid_argument, and stays
    /// where he is, if the step is forbidden.
    template <class Report>
    void take(const Optional<Step>& step, Report report) {
        State next = state_;
        events_.clear();
        if (!step || !game_->apply(next, *step, &events_))
            throw std::invalid_argument("the hero cannot step there");
        state_ = next;
        for (const Event& event : events_)
            report(event);
    }

    void take(const Optional<Step>& step) {
        take(step, [](const Event&) {});
    }

    /// The same for the step onto a cell.
    template <class Report>
    void stepTo(Position to, Report report) {
        take(stepOnto(to), report);
    }
    void stepTo(Position to) { take(stepOnto(to)); }

private:
#ifndef DUNZOU_STANDALONE
    std::shared_ptr<const Game> ownGame_;
#endif
    const Game* game_;
    State state_;
    std::vector<Event> events_;
};

} // namespace dunzou
