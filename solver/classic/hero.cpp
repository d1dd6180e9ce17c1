#include "solver/analysis/hero.h"

#include "solver/analysis/replay.h"
#include "solver/analysis/timeline.h"
#include "solver/classic/as_level.h"

#include <stdexcept>

namespace dunzou {
namespace {

/// The part of a map whose towers could reach one cell. A Hero refers to a map that may be huge and may
/// change, so he looks at just that much, afresh at each step.
struct Surroundings {
    Surroundings(const Map& map, Position centre) {
        int range = 1;
        for (Kind kind = 0; kind < kindCount; ++kind) {
            if (const auto& definition = map.rules.towers[kind])
                range = std::max(range, std::min(definition->range, maxTowerRange));
            else
                undefinedKinds |= KindSet::of(kind).bits;
        }
        origin = centre - Position{range, range};
        level = Level::blank({2 * range + 1, 2 * range + 1}, legendOf(map.rules.towers));
        level.rules.damage = map.rules.damage;
        for (const Position at : level.cells.positions()) {
            if (map.cells.contains(origin + at))
                level.cells[at] = symbolOf(map.cells[origin + at]);
        }
    }

    Position origin;
    Level level;
    Mask undefinedKinds = 0;
};

Event eventOf(const WalkEvent& event, Position origin = {}) {
    static_assert(static_cast<int>(Event::Type::Hit) == static_cast<int>(WalkEvent::Type::Hit));
    return {static_cast<Event::Type>(event.type), event.second, event.at + origin, event.source + origin,
            event.amount};
}

/// A kind that the map leaves undefined is never spent.
Hero::State stateOf(const HeroState& state, const Map& map) {
    KindSet spent;
    forEachBit(state.paid, [&](Kind kind) {
        if (map.rules.towers[kind])
            spent.insert(kind);
    });
    return {state.at, state.score, spent};
}

} // namespace

std::vector<Position> towersCovering(const Map& map, Position at, KindSet kinds) {
    const Surroundings around(map, at);
    std::vector<Position> towers =
        towersReaching(around.level, at - around.origin, kinds.bits & ~around.undefinedKinds);
    for (Position& place : towers)
        place = place + around.origin;
    return towers;
}

std::vector<Event> Hero::takeStep(Position to) {
    const Surroundings around(*map_, to);
    const Terrain terrain(around.level);
    Walker walker(terrain, {state_.at - around.origin, state_.score, state_.spent.bits});
    std::vector<Event> events;
    walker.stepTo(to - around.origin,
                  [&](const WalkEvent& event) { events.push_back(eventOf(event, around.origin)); });
    state_ = {to, walker.state().score, state_.spent | stateOf(walker.state(), *map_).spent};
    return events;
}

struct Timeline::Inner : Replay {
    using Replay::Replay;
};

Timeline::Timeline(std::shared_ptr<const Map> map, const Path& path, const std::stop_token& stop)
    : map_(std::move(map)) {
    if (path.empty() || path.front() != map_->start)
        throw std::invalid_argument("a path begins at the map's start");
    replay_ = std::make_shared<const Inner>(
        Terrain::shared(std::make_shared<const Level>(levelOf(*map_)), stop), path, stop);
    steps_.reserve(path.size());
    for (const Replay::Step& step : replay_->steps())
        steps_.push_back({stateOf(step.hero, *map_), step.eventsSoFar});
    for (const auto& [at, damage] : replay_->attackers())
        attackers_.push_back({at, damage});
}

std::size_t Timeline::stepAt(std::int64_t second) const {
    return replay_->stepAt(second);
}

Hero::State Timeline::stateAt(std::int64_t second) const {
    return stateOf(replay_->stateAt(second), *map_);
}

Event Timeline::event(std::int64_t index) const {
    return eventOf(replay_->event(index));
}

std::vector<Event> Timeline::eventsOfStep(std::size_t step) const {
    std::vector<Event> events;
    for (const WalkEvent& event : replay_->eventsOfStep(step))
        events.push_back(eventOf(event));
    return events;
}

std::int64_t Timeline::eventsBy(std::int64_t second) const {
    return replay_->eventsBy(second);
}

} // namespace dunzou
