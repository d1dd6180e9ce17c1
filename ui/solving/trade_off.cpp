#include "ui/solving/trade_off.h"

#include "solver/search/routes.h"

namespace dunzou::ui {

TradeOff::TradeOff(const LiveSolver& solver) : solver_(solver) {
    connect(&solver, &LiveSolver::solved, this, &TradeOff::search);
    connect(&solver, &LiveSolver::outdated, this, [this] {
        worker_.cancel();
        front_.reset();
    });
}

void TradeOff::search() {
    worker_.start([this, terrain = solver_.current()->terrain](const Job& job) {
        const auto front = std::make_shared<const Front>(
            terrain->harmful() == 0 ? Front() : findFront(*terrain, {job.stop()}));
        job.post([this, front] {
            front_ = front;
            emit arrived();
        });
    });
}

void TradeOff::withRoute(int index, const std::function<void(const RoutePointer&)>& use) {
    if (!front_)
        return;
    worker_.start([index, use, front = front_, terrain = solver_.current()->terrain](const Job& job) {
        const RoutePointer route =
            index < 0 ? nullptr
                      : std::make_shared<const DrawnRoute>(terrain, front->routes[index].path, job.stop());
        job.post([use, route] { use(route); });
    });
}

} // namespace dunzou::ui
