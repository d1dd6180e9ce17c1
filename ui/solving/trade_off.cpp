#include "ui/solving/trade_off.h"

#include "solver/search/routes.h"

#include <set>

namespace dunzou::ui {

using namespace std::chrono_literals;

TradeOff::TradeOff(const LiveSolver& solver) : solver_(solver) {
    holdingBack_.setSingleShot(true);
    announcing_.setSingleShot(true);
    announcing_.setInterval(80ms);
    connect(&holdingBack_, &QTimer::timeout, this, &TradeOff::search);
    connect(&announcing_, &QTimer::timeout, this, [this] {
        routes_.merge(std::exchange(unannounced_, {}));
        emit grew();
    });
    // On a large map, the search would take a core from painting the route, and be cancelled by the stroke's
    // next cell.
    connect(&solver, &LiveSolver::solved, this,
            [this] { holdingBack_.start(solver_.current()->milliseconds < 2 ? 0ms : 50ms); });
    connect(&solver, &LiveSolver::outdated, this, [this] {
        holdingBack_.stop();
        announcing_.stop();
        searcher_.cancel();
        drawer_.cancel();
        state_ = State::Searching;
        routes_.clear();
        unannounced_.clear();
    });
}

std::vector<Score> TradeOff::scores() const {
    std::vector<Score> scores;
    scores.reserve(routes_.size());
    for (const auto& [damage, route] : routes_)
        scores.push_back(route->score);
    return scores;
}

void TradeOff::search() {
    searcher_.start([this, terrain = solver_.current()->terrain](const Job& job) {
        std::set<std::int64_t> posted;
        const auto post = [&](const Route& route) {
            if (!posted.insert(route.score.damage).second)
                return;
            job.post([this, found = std::make_shared<const Route>(route)] {
                unannounced_[found->score.damage] = found;
                if (!announcing_.isActive())
                    announcing_.start();
            });
        };
        const Front front = terrain->harmful() == 0 ? Front() : findFront(*terrain, {job.stop()}, post);
        std::ranges::for_each(front.routes, post);
        job.post([this, isComplete = front.complete] {
            announcing_.stop();
            routes_.merge(std::exchange(unannounced_, {}));
            state_ = isComplete ? State::Complete : State::MemoryBoundReached;
            emit arrived();
        });
    });
}

void TradeOff::withRoute(int index, const std::function<void(const RoutePointer&)>& use) {
    if (routes_.empty() || index >= std::ssize(routes_))
        return;
    const auto route = index < 0 ? nullptr : std::next(routes_.begin(), index)->second;
    drawer_.start([use, route, terrain = solver_.current()->terrain](const Job& job) {
        job.post([use, drawn = route ? std::make_shared<const DrawnRoute>(terrain, *route, job.stop())
                                     : nullptr] { use(drawn); });
    });
}

} // namespace dunzou::ui
