#include "solver/analysis/replay.h"

#include <algorithm>
#include <stdexcept>

namespace dunzou {

Replay::Replay(TerrainPointer terrain, const Path& path, const std::stop_token& stop)
    : terrain_(std::move(terrain)) {
    if (path.empty())
        throw std::invalid_argument("a path begins at a start");

    Walker walker(*terrain_, terrain_->heroOn(path.front()));
    std::map<Position, std::size_t> attackerAt;
    steps_.reserve(path.size());
    steps_.push_back({walker.state()});
    for (const Position to : std::span(path).subspan(1)) {
        throwIfCancelled(stop);
        if (walker.obstacleTo(to) != Obstacle::None)
            throw std::invalid_argument("step " + std::to_string(steps_.size()) + " is not a legal move");
        Step step = steps_.back();
        walker.stepTo(to, [&](const WalkEvent& event) {
            ++step.eventsSoFar;
            if (event.type != WalkEvent::Type::Hit)
                return;
            const auto [entry, isNew] = attackerAt.try_emplace(event.source, attackers_.size());
            if (isNew)
                attackers_.push_back({event.source, 0});
            attackers_[entry->second].damage += event.amount;
        });
        step.hero = walker.state();
        step.owesJump = walker.thrownTo().has_value();
        steps_.push_back(step);
    }
}

std::size_t Replay::stepAt(std::int64_t second) const {
    const auto clockOf = [](const Step& step) { return step.hero.score.seconds; };
    const auto later = std::ranges::upper_bound(steps_, std::max<std::int64_t>(second, 0), {}, clockOf);
    const bool isBetweenSteps = later == steps_.end() || clockOf(*std::prev(later)) >= second;
    return later - steps_.begin() - (isBetweenSteps ? 1 : 0);
}

HeroState Replay::stateAt(std::int64_t second) const {
    const std::size_t step = stepAt(second);
    HeroState state = steps_[step].hero;
    if (step == 0 || second >= state.score.seconds)
        return state;
    const HeroState& before = steps_[step - 1].hero;
    for (const WalkEvent& event : eventsOfStep(step)) {
        if (event.second > second && event.type == WalkEvent::Type::Hit)
            state.score.damage -= event.amount;
        else if (event.second > second && event.isStep())
            state = {before.at, state.score, before.paid, before.keys, before.gauge};
    }
    state.score.seconds = second;
    return state;
}

WalkEvent Replay::event(std::int64_t index) const {
    const auto step = std::ranges::upper_bound(
        steps_, index, {}, [](const Step& each) -> std::int64_t { return each.eventsSoFar; });
    return eventsOfStep(step - steps_.begin())[index - std::prev(step)->eventsSoFar];
}

std::vector<WalkEvent> Replay::eventsOfStep(std::size_t step) const {
    std::vector<WalkEvent> events;
    if (step > 0)
        walkerAfter(step - 1).stepTo(steps_[step].hero.at,
                                     [&](const WalkEvent& event) { events.push_back(event); });
    return events;
}

std::int64_t Replay::eventsBy(std::int64_t second) const {
    const std::size_t step = stepAt(second);
    return steps_[step].eventsSoFar - std::ranges::count_if(eventsOfStep(step), [=](const WalkEvent& event) {
               return event.second > second;
           });
}

} // namespace dunzou
