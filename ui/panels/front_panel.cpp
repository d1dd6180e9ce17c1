#include "ui/panels/front_panel.h"

#include "solver/search/routes.h"
#include "ui/widgets/helpers.h"

#include <QBoxLayout>

namespace dunzou::ui {

FrontPanel::FrontPanel(Workspace& workspace) : workspace_(workspace), caption_(plainLabel("frontCaption")) {
    caption_->setMinimumHeight(2 * fontMetrics().height());
    caption_->setAlignment(Qt::AlignTop);
    caption_->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(plot_, 1);
    layout->addWidget(caption_);

    connect(&workspace.tradeOff, &TradeOff::arrived, this, &FrontPanel::showFront);
    connect(&workspace.tradeOff, &TradeOff::failed, this, &FrontPanel::showFailure);
    connect(&workspace.solver, &LiveSolver::failed, this, &QWidget::hide);
    connect(&workspace.document, &Document::frameChanged, this, &QWidget::hide);
    connect(&workspace.solver, &LiveSolver::outdated, this, [this] {
        if (!dimming_.isActive())
            dimming_.start();
    });
    // Dimming at once would flicker under a stroke on a small map.
    dimming_.setSingleShot(true);
    dimming_.setInterval(std::chrono::milliseconds(60));
    connect(&dimming_, &QTimer::timeout, this, [this] {
        plot_->setEnabled(false);
        caption_->setText(tr("Searching…"));
    });
    connect(&workspace.overlays, &Overlays::playedRouteChanged, this, &FrontPanel::ringPlayedRoute);
    connect(plot_, &FrontPlot::hovered, this, [this](int index) {
        workspace_.tradeOff.withRoute(
            index, [this](const RoutePointer& route) { workspace_.overlays.setRival(route); });
    });
    connect(plot_, &FrontPlot::chosen, this, [this](int index) {
        workspace_.tradeOff.withRoute(index, [this](const RoutePointer& route) {
            workspace_.overlays.setRival(nullptr);
            workspace_.overlays.chooseRoute(route);
        });
    });
    hide();
}

void FrontPanel::showFront() {
    const Front& front = *workspace_.tradeOff.front();
    std::vector<Score> scores(front.routes.size());
    std::ranges::transform(front.routes, scores.begin(), &Route::score);
    dimming_.stop();
    setVisible(scores.size() > 1 || !front.complete);
    plot_->setVisible(scores.size() > 1);
    caption_->setText(
        (front.complete
             ? tr("%1 unbeaten routes. Point at one to preview it; click to play it.")
             : tr("Incomplete: the search met its memory bound. These %1 are exact; faster ones are missing."))
            .arg(scores.size()));
    plot_->setScores(std::move(scores), workspace_.document.shown()->rules.maxDamage);
    plot_->setEnabled(true);
    ringPlayedRoute();
}

void FrontPanel::showFailure(const QString& reason) {
    dimming_.stop();
    plot_->hide();
    show();
    caption_->setText(tr("The search failed: %1").arg(reason));
}

void FrontPanel::ringPlayedRoute() {
    const RoutePointer& route = workspace_.overlays.playedRoute();
    plot_->setShown(route ? std::optional(route->replay().score()) : std::nullopt);
}

} // namespace dunzou::ui
