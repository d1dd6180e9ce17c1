#include "ui/panels/front_panel.h"

#include "solver/search/routes.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>

namespace dunzou::ui {

FrontPanel::FrontPanel(Workspace& workspace) : workspace_(workspace), caption_(plainLabel("frontCaption")) {
    caption_->setMinimumHeight(2 * fontMetrics().height());
    caption_->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->addWidget(plot_, 1);
    layout->addWidget(caption_);

    connect(&workspace.solver, &LiveSolver::solved, this, &FrontPanel::request);
    connect(&workspace.solver, &LiveSolver::failed, this, &FrontPanel::showFailure);
    connect(&workspace.solver, &LiveSolver::outdated, this, [this] {
        worker_.cancel();
        front_.reset();
        if (!dimming_.isActive())
            dimming_.start();
    });
    // Dimming at once would flicker under a stroke on a small map.
    dimming_.setSingleShot(true);
    dimming_.setInterval(std::chrono::milliseconds(60));
    connect(&dimming_, &QTimer::timeout, this, [this] {
        plot_->setEnabled(front_ != nullptr);
        if (!front_)
            caption_->setText(tr("Searching…"));
    });
    connect(&workspace.overlays, &Overlays::playedRouteChanged, this, &FrontPanel::ringPlayedRoute);
    connect(plot_, &FrontPlot::hovered, this, [this](int index) {
        withRoute(index, [this](const RoutePointer& route) { workspace_.overlays.setRival(route); });
    });
    connect(plot_, &FrontPlot::chosen, this, [this](int index) {
        withRoute(index, [this](const RoutePointer& route) {
            workspace_.overlays.setRival(nullptr);
            workspace_.overlays.chooseRoute(route);
        });
    });
}

void FrontPanel::setInView(bool inView) {
    inView_ = inView;
    if (!front_)
        request();
}

void FrontPanel::request() {
    worker_.cancel();
    if (!inView_ || workspace_.solver.current() == nullptr)
        return;
    worker_.start([this, terrain = workspace_.solver.current()->terrain](const Job& job) {
        job.post([this, front = std::make_shared<const Front>(findFront(*terrain, {job.stop()}))] {
            front_ = front;
            showFront();
            emit frontArrived();
        });
    });
}

void FrontPanel::showFront() {
    std::vector<Score> scores(front_->routes.size());
    std::ranges::transform(front_->routes, scores.begin(), &Route::score);
    if (!front_->complete)
        caption_->setText(
            tr("Incomplete: the search met its memory bound. These %1 are exact; faster ones are missing.")
                .arg(scores.size()));
    else if (scores.size() > 1)
        caption_->setText(
            tr("%1 unbeaten routes. Point at one to preview it; click to play it.").arg(scores.size()));
    else
        caption_->setText(scores.empty() ? tr("There is no route.")
                                         : tr("One route is both the safest and the fastest."));
    plot_->setScores(std::move(scores), workspace_.document.shown()->rules.maxDamage);
    plot_->setEnabled(true);
    ringPlayedRoute();
}

void FrontPanel::showFailure(const QString& reason) {
    dimming_.stop();
    plot_->setEnabled(front_ != nullptr);
    caption_->setText(tr("The search failed: %1").arg(reason));
}

void FrontPanel::ringPlayedRoute() {
    const RoutePointer& route = workspace_.overlays.playedRoute();
    plot_->setShown(route ? std::optional(route->replay().score()) : std::nullopt);
}

void FrontPanel::withRoute(int index, const std::function<void(const RoutePointer&)>& use) {
    if (!front_)
        return;
    worker_.start([index, use, front = front_,
                   terrain = workspace_.solver.current()->terrain](const Job& job) {
        const RoutePointer route =
            index < 0 ? nullptr
                      : std::make_shared<const DrawnRoute>(terrain, front->routes[index].path, job.stop());
        job.post([use, route] { use(route); });
    });
}

} // namespace dunzou::ui
