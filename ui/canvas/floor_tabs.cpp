#include "ui/canvas/floor_tabs.h"

#include "ui/render/ghost_layer.h"
#include "ui/widgets/helpers.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QTabBar>

namespace dunzou::ui {

FloorTabs::FloorTabs(Workspace& workspace)
    : workspace_(workspace), tabs_(new QTabBar), ghost_(faintLabel({})) {
    tabs_->setObjectName("floors");
    tabs_->setAccessibleName(tr("Floors"));
    tabs_->setDocumentMode(true);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    ghost_->setWordWrap(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 8, 2);
    layout->addWidget(tabs_, 1);
    layout->addWidget(ghost_);

    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int tab) { workspace_.state.setFloor(tabs_->tabData(tab).toInt()); });
    connect(&workspace.document, &Document::frameChanged, this, &FloorTabs::refresh);
    connect(&workspace.state, &ToolState::floorChanged, this, &FloorTabs::refresh);
    connect(&workspace.playback, &Playback::changed, this, &FloorTabs::followPlayhead);
    refresh();
}

void FloorTabs::refresh() {
    // Each tab makes the bar lay out all the others, so a tall map has only those near the floor in view.
    constexpr int mostTabs = 64;
    const Size size = workspace_.document.map().size();
    const int floor = workspace_.state.floor();
    const int count = std::min(size.floors, mostTabs);
    const int first = std::clamp(floor - mostTabs / 2, 0, size.floors - count);
    const QSignalBlocker quiet(tabs_);
    while (tabs_->count() > count)
        tabs_->removeTab(tabs_->count() - 1);
    for (int tab = 0; tab < count; ++tab) {
        if (tab == tabs_->count())
            tabs_->addTab({});
        if (tabs_->tabData(tab) != first + tab) {
            tabs_->setTabData(tab, first + tab);
            tabs_->setTabText(tab, tr("Floor %1").arg(first + tab));
        }
    }
    tabs_->setCurrentIndex(floor - first);
    ghost_->setText(tr("Faint outlines: floor %1").arg(ghostOf(floor, size)));
    setVisible(size.floors > 1);
}

void FloorTabs::followPlayhead() {
    const Playback& playback = workspace_.playback;
    // An edit that shortens the route moves the playhead too, but must not take the floor from under the
    // brush.
    const bool isOtherWalk = std::exchange(duration_, playback.duration()) != playback.duration();
    if (std::exchange(second_, playback.second()) == playback.second() || isOtherWalk)
        return;
    const Picture& picture = workspace_.overlays.picture();
    const RoutePointer& route = workspace_.overlays.playedRoute();
    const Size size = picture.map->size();
    if (picture.search && picture.step > 0)
        workspace_.state.setFloor(size.floorOf(picture.search->entryOf(picture.step).hero.at));
    else if (route && route->timeline().map().size() == size)
        workspace_.state.setFloor(size.floorOf(positionOf(route->heroAt(second_).toPoint())));
}

} // namespace dunzou::ui
