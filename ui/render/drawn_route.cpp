#include "ui/render/drawn_route.h"

#include "solver/rules/cancellation.h"
#include "solver/rules/mechanics/turns.h"
#include "ui/document/area.h"

#include <cmath>

namespace dunzou::ui {

bool isLandmark(const Piece& piece, const Piece& floor) {
    return piece.fight > 0 || piece.key || piece.door || piece.lift || piece.isSwitch || piece.gate ||
           piece.collect || piece.dropsKeys || !piece.open.empty() || piece.portal != Portal::None ||
           (piece.drain && !floor.drain) || (piece.refill && !floor.refill);
}

DrawnRoute::DrawnRoute(std::shared_ptr<const Game> game, const Route& route, const std::stop_token& stop)
    : timeline_(std::move(game), route, stop),
      totalSeconds_(timeline_.heroAfter(timeline_.steps().size() - 1).isAtGoal() ? timeline_.score().seconds
                                                                                 : timeline_.duration()),
      turns_(timeline_.game().find<Turns>()), cells_(timeline_.map().size()) {
    findHighlights(stop);
    const Path& path = route.path;
    for (std::size_t first = 0; first < path.size(); first += stepsPerBlock) {
        throwIfCancelled(stop);
        QRect bounds;
        for (std::size_t step = first; step <= first + stepsPerBlock && step < path.size(); ++step) {
            bounds |= areaOf({1, 1}, path[step]);
            cells_.insert(path[step]);
        }
        blockBounds_.push_back(bounds);
    }
    if (cells_.count() + std::ranges::count_if(route.actions, &Action::staysOnCell) == std::ssize(path))
        return;
    std::map<std::pair<Position, Position>, int> timesMade;
    lanes_.resize(path.size());
    for (std::size_t step = 1; step < path.size(); ++step) {
        throwIfCancelled(stop);
        lanes_[step] = timesMade[{path[step - 1], path[step]}]++;
    }
}

void DrawnRoute::findHighlights(const std::stop_token& stop) {
    using Kind = Highlight::Kind;
    const auto& steps = timeline_.steps();
    const Legend& legend = timeline_.map().legend;
    const auto isOwnDoing = [](const Event& event) {
        return event.type != Event::Type::Hit && event.type != Event::Type::Turn &&
               (!event.isStep() || event.type == Event::Type::Jump);
    };
    for (std::uint32_t step = 1; step < steps.size(); ++step) {
        throwIfCancelled(stop);
        if (actionOf(step) == Action::Type::Wait) {
            if (actionOf(step - 1) != Action::Type::Wait)
                highlights_.push_back({step, Kind::Wait});
        } else if (timeline_.fightOf(step) > 0) {
            highlights_.push_back({step, Kind::Fight});
        } else if (isLandmark(timeline_.game().pieceAt(at(step)), legend[legend.floor()]) &&
                   std::ranges::any_of(timeline_.eventsOfStep(step), isOwnDoing)) {
            highlights_.push_back({step, Kind::Landmark});
        }
        if (steps[step].hero.score.damage > steps[step - 1].hero.score.damage)
            highlights_.push_back({step, Kind::Hit});
    }
}

std::vector<Range> DrawnRoute::visitsOf(Position cell, std::size_t most) const {
    std::vector<Range> visits;
    if (!timeline_.map().cells.contains(cell) || !cells_.contains(cell))
        return visits;
    for (const auto [first, last] : stretchesIn(areaOf({1, 1}, cell))) {
        for (std::size_t step = first; step <= last; ++step) {
            if (at(step) != cell)
                continue;
            if (visits.empty() || at(step - 1) != cell) {
                if (visits.size() == most)
                    return visits;
                visits.push_back({arrivalOf(step), 0});
            }
            visits.back().most = timeline_.steps()[step].hero.score.seconds;
        }
    }
    return visits;
}

std::vector<DrawnRoute::Stretch> DrawnRoute::stretchesIn(QRect area) const {
    std::vector<Stretch> stretches;
    for (std::size_t block = 0; block < blockBounds_.size(); ++block) {
        if (!blockBounds_[block].intersects(area))
            continue;
        const std::size_t first = block * stepsPerBlock;
        if (stretches.empty() || stretches.back().last != first)
            stretches.push_back({first, first});
        stretches.back().last = std::min(first + stepsPerBlock, timeline_.steps().size() - 1);
    }
    return stretches;
}

DrawnRoute::Link DrawnRoute::linkOf(std::size_t step) const {
    if (!timeline_.map().size().containsBeside(at(step - 1), at(step)))
        return Link::OtherFloor;
    const Way* const way = timeline_.game().wayOf(timeline_.steps()[step].action);
    return timeline_.steps()[step].action.staysOnCell() ? Link::None
           : way == nullptr                             ? Link::Jump
           : way->isAdjacent()                          ? Link::Line
                                                        : Link::Leap;
}

std::size_t DrawnRoute::lastStayAfter(std::size_t step) const {
    const auto& steps = timeline_.steps();
    while (step + 1 < steps.size() && steps[step + 1].action.staysOnCell())
        ++step;
    return step;
}

int DrawnRoute::secondsOfTurn(std::size_t step) const {
    return turns_ == nullptr ? 0
                             : turns_->secondsBetween(timeline_.steps()[step - 1].hero.bits,
                                                      timeline_.steps()[step].hero.bits);
}

std::int64_t DrawnRoute::extraSecondsOf(std::size_t step) const {
    const auto& steps = timeline_.steps();
    const Way* const way = timeline_.game().wayOf(steps[step].action);
    const int usual = way == nullptr ? 1 : actionOf(step) == Action::Type::Run ? 0 : way->move->cost;
    return steps[step].hero.score.seconds - steps[step - 1].hero.score.seconds - secondsOfTurn(step) - usual;
}

QPointF DrawnRoute::heroAt(double second) const {
    const auto& steps = timeline_.steps();
    const auto clockOf = [](const Timeline::Step& step) {
        return static_cast<double>(step.hero.score.seconds);
    };
    const auto firstAfter = [&](double clock) -> std::size_t {
        return std::ranges::upper_bound(steps, clock, {}, clockOf) - steps.begin();
    };
    const std::size_t timed = firstAfter(second);
    if (timed == steps.size())
        return pointOf(at(timed - 1));
    const int fight = timeline_.fightOf(timed);
    const double began = clockOf(steps[timed - 1]);
    const double arrival = clockOf(steps[timed]) - fight;
    const double turned = began + secondsOfTurn(timed);
    const double setOut = turned < arrival ? turned : began;
    const std::size_t first = began == 0 ? 0 : timed - 1;
    const bool goesOn = fight == 0 && timed + 1 < steps.size() && steps[timed + 1].action.followsWay();
    const std::size_t last = goesOn ? firstAfter(arrival) - 1 : timed;
    const double along = std::clamp((second - setOut) / std::max(arrival - setOut, 1.0), 0.0, 1.0) *
                         static_cast<double>(last - first);
    const std::size_t step = std::min(first + static_cast<std::size_t>(along) + 1, last);
    const double share = along - static_cast<double>(step - 1 - first);
    const QPointF from = pointOf(at(step - 1));
    return from + (pointOf(at(step)) - from) * (linkOf(step) == Link::OtherFloor ? std::round(share) : share);
}

} // namespace dunzou::ui
