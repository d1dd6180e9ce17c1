#include "ui/render/drawn_route.h"

#include "solver/model/cancellation.h"
#include "ui/document/area.h"

#include <cmath>

namespace dunzou::ui {

DrawnRoute::DrawnRoute(std::shared_ptr<const Map> map, const Path& path, const std::stop_token& stop)
    : timeline_(std::move(map), path, stop), cells_(timeline_.map().size()) {
    for (std::size_t first = 0; first < path.size(); first += stepsPerBlock) {
        throwIfCancelled(stop);
        QRect bounds;
        for (std::size_t step = first; step <= first + stepsPerBlock && step < path.size(); ++step) {
            bounds |= areaOf({1, 1}, path[step]);
            cells_.insert(path[step]);
        }
        blockBounds_.push_back(bounds);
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
    const std::size_t step = timeline_.stepAt(static_cast<std::int64_t>(std::ceil(second)));
    const QPointF to = pointOf(at(step));
    if (step == 0)
        return to;
    const QPointF from = pointOf(at(step - 1));
    const double sinceLeaving = second - static_cast<double>(timeline_.steps()[step - 1].hero.score.seconds);
    return from + (to - from) * std::min(sinceLeaving, 1.0);
}

} // namespace dunzou::ui
