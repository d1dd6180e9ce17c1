#include "ui/panels/events_panel.h"

#include "ui/widgets/helpers.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace dunzou::ui {

EventsPanel::EventsPanel(Workspace& workspace)
    : workspace_(workspace), list_(rowList("eventList", tr("Events"), &events_)) {
    list_->setMinimumHeight(3 * list_->verticalHeader()->defaultSectionSize() + 2 * list_->frameWidth());
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(faintLabel(tr("Step by step")));
    layout->addWidget(list_, 1);
    setFocusProxy(list_);

    onRowChosen(list_, [this](int row) {
        if (isFollowing_ || pause_.isActive())
            return;
        const Event event = events_.eventAt(row);
        workspace_.playback.seek(event.second);
        workspace_.state.reveal(event.type == Event::Type::Hit ? event.source : event.at);
    });
    // During a stroke the map is drawn first, and the list a moment later.
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(60));
    connect(&pause_, &QTimer::timeout, this, &EventsPanel::showRoute);
    connect(&workspace.overlays, &Overlays::playedRouteChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&workspace.playback, &Playback::changed, this, &EventsPanel::followPlayhead);
    hide();
}

void EventsPanel::showRoute() {
    const RoutePointer& route = workspace_.overlays.playedRoute();
    events_.setRoute(route);
    setVisible(route && route->timeline().eventCount() > 0);
    followPlayhead();
}

void EventsPanel::followPlayhead() {
    list_->setEnabled(!workspace_.overlays.picture().routeIsStale);
    if (pause_.isActive())
        return;
    const QScopedValueRollback guard(isFollowing_, true);
    const std::int64_t second = workspace_.playback.wholeSecond();
    const int row = events_.turnTo(second);
    const QModelIndex current = list_->currentIndex();
    if (!current.isValid() || events_.eventAt(current.row()).second != second)
        list_->setCurrentIndex(events_.index(row));
}

} // namespace dunzou::ui
