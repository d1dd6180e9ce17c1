#include "ui/render/drawn_route.h"

#include "solver/rules/cancellation.h"
#include "ui/document/area.h"

#include <cmath>

namespace dunzou::ui {

DrawnRoute::DrawnRoute(std::shared_ptr<const Game> game, const Route& route, const std::stop_token& stop)
    : timeline_(std::move(game), route, stop), cells_(timeline_.map().size()) {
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
    if (cells_.count() == std::ssize(path))
        return;
    std::map<std::pair<Position, Position>, int> timesMade;
    lanes_.resize(path.size());
    for (std::size_t step = 1; step < path.size(); ++step) {
        throwIfCancelled(stop);
        lanes_[step] = timesMade[{path[step - 1], path[step]}]++;
    }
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

QPointF DrawnRoute::heroAt(double second) const {
    const auto clockAfter = [this](std::size_t step) {
        return static_cast<double>(timeline_.steps()[step].hero.score.seconds);
    };
    std::size_t step = timeline_.stepAt(static_cast<std::int64_t>(second));
    if (clockAfter(step) < second && step + 1 < timeline_.steps().size())
        ++step;
    const QPointF to = pointOf(at(step));
    if (step == 0 || clockAfter(step) <= second)
        return to;
    const QPointF from = pointOf(at(step - 1));
    const double entering = std::max(timeline_.game().pieceAt(at(step)).cost, 1);
    return from + (to - from) * std::min((second - clockAfter(step - 1)) / entering, 1.0);
}

} // namespace dunzou::ui
