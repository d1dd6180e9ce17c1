#pragma once

#include "ui/render/legend.h"
#include "ui/solving/overlays.h"

#include <QWidget>

namespace dunzou::ui {

/// The heatmap's legend, under the map and so never in its way.
class LegendStrip : public QWidget {
public:
    explicit LegendStrip(const Overlays& overlays) : overlays_(overlays) {
        setFixedHeight(qRound(legendSize({}, font()).height()) + 6);
        connect(&overlays, &Overlays::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Picture& picture = overlays_.picture();
        if (!picture.heat)
            return;
        QPainter painter(this);
        painter.setOpacity(picture.heatIsStale ? staleOpacity : 1);
        paintLegend(painter, {8, 3}, picture.heat->legend(), Theme::of(palette()));
    }

private:
    const Overlays& overlays_;
};

} // namespace dunzou::ui
