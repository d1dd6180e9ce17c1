#include "ui/canvas/thumbnail.h"

#include "ui/render/layers.h"

#include <cmath>

namespace dunzou::ui {

void Thumbnail::setPicture(Picture picture, int floor) {
    floor_ = floor;
    picture_ = std::move(picture);
    update();
}

QTransform Thumbnail::placement() const {
    const QRectF cells = extent();
    const QRectF room = rect().adjusted(6, 6, -6, -6);
    double size =
        std::clamp(std::min(room.width() / cells.width(), room.height() / cells.height()), 0.001, 36.0);
    size = wholePixels(size, devicePixelRatioF());
    const QPoint origin = (room.center() - cells.center() * size).toPoint();
    return {size, 0, 0, size, static_cast<double>(origin.x()), static_cast<double>(origin.y())};
}

void Thumbnail::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::of(palette());
    painter.fillRect(rect(), theme.backdrop);
    if (!picture_.map)
        return;
    const Surface surface{painter, theme, placement().map(QPointF()), placement().m11(), floorArea()};
    paintAllLayers(surface, picture_);
    paintOver(surface);
}

} // namespace dunzou::ui
