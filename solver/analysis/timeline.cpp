#include "solver/analysis/timeline.h"

#include "solver/model/cancellation.h"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace dunzou {

Timeline::Timeline(std::shared_ptr<const Map> map, const Path& path, const std::stop_token& stop)
    : map_(std::move(map)) {
    if (path.empty() || path.front() != map_->start)
        throw std::invalid_argument("a path begins at the map's start");

    Hero hero(*map_);
    std::int64_t events = 0;
    std::map<Position, std::size_t> attackerAt;
    const auto record = [&](const Event& event) {
        ++events;
        if (event.type != Event::Type::Hit)
            return;
        const auto [entry, isNew] = attackerAt.try_emplace(event.source, attackers_.size());
        if (isNew)
            attackers_.push_back({event.source, 0});
        attackers_[entry->second].damage += event.amount;
    };

    steps_.reserve(path.size());
    steps_.push_back({hero.state(), 0});
    for (const Position to : std::span(path).subspan(1)) {
        throwIfCancelled(stop);
        if (!hero.canStepTo(to))
            throw std::invalid_argument("step " + std::to_string(steps_.size()) + " is not a legal move");
        hero.stepTo(to, record);
        steps_.push_back({hero.state(), events});
    }
}

std::size_t Timeline::stepAt(std::int64_t second) const {
    const auto step = std::ranges::lower_bound(steps_, second, {},
                                               [](const Step& each) { return each.hero.score.seconds; });
    return std::min<std::size_t>(step - steps_.begin(), steps_.size() - 1);
}

Hero::State Timeline::stateAt(std::int64_t second) const {
    const std::size_t step = stepAt(second);
    Hero::State state = steps_[step].hero;
    if (step == 0 || second >= state.score.seconds)
        return state;
    for (const Event& event : eventsOfStep(step)) {
        if (event.type == Event::Type::Hit && event.second > second)
            state.score.damage -= event.amount;
    }
    state.score.seconds = second;
    return state;
}

Event Timeline::event(std::int64_t index) const {
    const auto step = std::ranges::upper_bound(steps_, index, {}, &Step::eventsSoFar);
    return eventsOfStep(step - steps_.begin())[index - std::prev(step)->eventsSoFar];
}

std::vector<Event> Timeline::eventsOfStep(std::size_t step) const {
    std::vector<Event> events;
    if (step > 0) {
        Hero(*map_, steps_[step - 1].hero).stepTo(steps_[step].hero.at, [&](const Event& event) {
            events.push_back(event);
        });
    }
    return events;
}

std::int64_t Timeline::eventsBy(std::int64_t second) const {
    const std::size_t step = stepAt(second);
    return steps_[step].eventsSoFar - std::ranges::count_if(eventsOfStep(step), [=](const Event& event) {
               return event.second > second;
           });
}

} // namespace dunzou
