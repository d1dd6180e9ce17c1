#pragma once

#include "ui/canvas/map_view.h"
#include "ui/canvas/thumbnail.h"

#include <QMouseEvent>

namespace dunzou::ui {

/// The whole floor with a frame around the part in view. A click or a drag moves the view there.
class Overview : public Thumbnail {
public:
    Overview(const Workspace& workspace, MapView& view) : view_(view) {
        setAccessibleName(Text::tr("Overview"));
        setObjectName("overview");
        setFixedHeight(150);
        const auto follow = [this, &workspace] {
            const Picture& shown = workspace.overlays.picture();
            setPicture({.map = shown.map,
                        .route = shown.route,
                        .routeIsStale = shown.routeIsStale,
                        .gridLines = false,
                        .art = shown.art,
                        .artIsDimmed = shown.artIsDimmed},
                       workspace.state.floor());
        };
        connect(&workspace.overlays, &Overlays::changed, this, follow);
        connect(&workspace.state, &ToolState::floorChanged, this, follow);
        connect(&view, &MapView::viewChanged, this, qOverload<>(&QWidget::update));
        follow();
    }

protected:
    void paintOver(const Surface& surface) override {
        surface.painter.setPen(QPen(surface.theme.hit, 2));
        surface.painter.drawRect(placement().mapRect(view_.visibleArea() & QRectF(surface.cells)));
    }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        view_.lookAt(placement().inverted().map(event->position()));
    }

private:
    MapView& view_;
};

} // namespace dunzou::ui
