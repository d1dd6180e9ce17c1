#pragma once

#include "ui/render/legend.h"
#include "ui/solving/overlays.h"

#include <QWidget>

namespace dunzou::ui {

/// The heatmap's legend, under the map and so never in its way.
class LegendStrip : public QWidget {
public:
    explicit LegendStrip(const Overlays& overlays) : overlays_(overlays) {
        connect(&overlays, &Overlays::changed, this, [this] {
            const auto& heat = overlays_.picture().heat;
            setFixedSize(legendSize(heat ? heat->legend() : HeatLegend(), font()).toSize());
            update();
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Picture& picture = overlays_.picture();
        if (!picture.heat)
            return;
        QPainter painter(this);
        painter.setOpacity(picture.heatIsStale ? staleOpacity : 1);
        paintLegend(painter, {0, 0}, picture.heat->legend(), Theme::of(palette()));
    }

private:
    const Overlays& overlays_;
};

} // namespace dunzou::ui
