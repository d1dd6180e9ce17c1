#include "solver/rules/timeline.h"

#include "solver/rules/mechanics/turns.h"

#include <algorithm>
#include <stdexcept>

namespace dunzou {

namespace {

/// Makes a game that keeps its level alive.
std::shared_ptr<const Game> gameOf(const std::shared_ptr<const Level>& level, const std::stop_token& stop) {
    return {new Game(*level, stop), [level](const Game* done) { delete done; }};
}

/// Takes for each cell the first step that leads there.
Route routeAlong(const Level& level, const Path& path, const std::stop_token& stop) {
    if (path.empty() || !level.cells.contains(path.front()) ||
        (path.front() != level.start && !level.pieceAt(path.front()).start))
        throw std::invalid_argument("a path begins on a start");
    const Game game(level, stop);
    Hero hero(game, game.stateOn(path.front()));
    Route route{.path = {path.front()}};
    for (const Position to : std::span(path).subspan(1)) {
        throwIfCancelled(stop);
        const std::optional<Step> step = hero.stepOnto(to);
        hero.take(step);
        route.add(*step);
    }
    return route;
}

} // namespace

Timeline::Timeline(const std::shared_ptr<const Level>& level, const Path& path, const std::stop_token& stop)
    : Timeline(gameOf(level, stop), routeAlong(*level, path, stop), stop) {}

Timeline::Timeline(std::shared_ptr<const Game> game, const Route& route, const std::stop_token& stop)
    : game_(std::move(game)) {
    Hero hero(*game_, game_->stateOn(route.path.at(0)));
    std::map<std::pair<int, Position>, std::size_t> attackerAt;
    steps_.reserve(route.path.size());
    steps_.push_back({hero.state()});
    for (std::size_t index = 1; index < route.path.size(); ++index) {
        throwIfCancelled(stop);
        const dunzou::Step taken = route.stepOnto(index);
        std::int64_t events = eventCount();
        hero.take(taken, [&](const Event& event) {
            ++events;
            if (event.type != Event::Type::Hit)
                return;
            const auto [entry, isNew] = attackerAt.try_emplace(
                {event.guard, event.guard > 0 ? Position() : event.source}, attackers_.size());
            if (isNew)
                attackers_.push_back({event.source, 0, event.guard});
            attackers_[entry->second].damage += event.amount;
        });
        steps_.push_back({hero.state(), events & ((std::int64_t{1} << 47) - 1), taken.action});
    }
}

Route Timeline::route() const {
    Route route{score(), {steps_.front().hero.at}};
    for (const Step& step : std::span(steps_).subspan(1))
        route.add({step.action, step.hero.at});
    return route;
}

int Timeline::fightOf(std::size_t step) const {
    const auto& [hero, events, action] = steps_[step];
    const bool fights = step > 0 && !action.staysOnCell() && action.type != Action::Type::Thrown &&
                        !game_->isCleared(steps_[step - 1].hero, hero.at);
    return fights ? game_->pieceAt(hero.at).fight : 0;
}

std::size_t Timeline::stepAt(std::int64_t second) const {
    const auto clockOf = [](const Step& step) { return step.hero.score.seconds; };
    const auto later = std::ranges::upper_bound(steps_, std::max<std::int64_t>(second, 0), {}, clockOf);
    const bool isBetweenSteps = later == steps_.end() || clockOf(*std::prev(later)) >= second;
    return later - steps_.begin() - (isBetweenSteps ? 1 : 0);
}

State Timeline::stateAt(std::int64_t second) const {
    const std::size_t step = stepAt(second);
    State state = steps_[step].hero;
    if (step == 0 || second >= state.score.seconds)
        return state;
    State before = steps_[step - 1].hero;
    for (const Event& event : eventsOfStep(step)) {
        if (event.second > second && event.type == Event::Type::Hit)
            state.score.damage -= event.amount;
        else if (event.second <= second && event.type == Event::Type::Turn)
            game_->find<Turns>()->face(before.bits, event.amount);
        else if (event.second > second && (event.isStep() || event.type == Event::Type::Turn))
            state = {before.at, state.score, before.bits, before.things};
    }
    // A monster is there until its fight is over.
    if (fightOf(step) > 0 && game_->pieceAt(state.at).once)
        state.things = before.things;
    state.score.seconds = second;
    return state;
}

Event Timeline::event(std::int64_t index) const {
    const auto step = std::ranges::upper_bound(
        steps_, index, {}, [](const Step& each) -> std::int64_t { return each.eventsSoFar; });
    return eventsOfStep(step - steps_.begin())[index - std::prev(step)->eventsSoFar];
}

std::vector<Event> Timeline::eventsOfStep(std::size_t step) const {
    std::vector<Event> events;
    if (step > 0) {
        State state = steps_[step - 1].hero;
        game_->apply(state, {steps_[step].action, steps_[step].hero.at}, &events);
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
