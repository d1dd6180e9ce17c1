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
    connect(&workspace.tradeOff, &TradeOff::grew, this, &FrontPanel::showFront);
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
    using State = TradeOff::State;
    const State state = workspace_.tradeOff.state();
    std::vector<Score> scores = workspace_.tradeOff.scores();
    dimming_.stop();
    setVisible(scores.size() > 1 || state == State::MemoryBoundReached);
    plot_->setVisible(scores.size() > 1);
    caption_->setText(
        (state == State::Complete ? tr("%1 unbeaten routes. Point at one to preview it; click to play it.")
         : state == State::Searching
             ? tr("%1 unbeaten routes so far. Searching…")
             : tr("Incomplete: the search met its memory bound. These %1 are exact; others are missing."))
            .arg(scores.size()));
    plot_->setScores(std::move(scores), workspace_.document.shown()->rules);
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
    plot_->setShown(route ? std::optional(route->timeline().score()) : std::nullopt);
}

} // namespace dunzou::ui
