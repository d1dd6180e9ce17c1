#include "ui/canvas/layer_item.h"

#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace dunzou::ui {

LayerItem::LayerItem(std::function<void(const Surface&)> paint) : paint_(std::move(paint)) {
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void LayerItem::setArea(QRect cells) {
    prepareGeometryChange();
    area_ = cells;
}

QRectF LayerItem::boundingRect() const {
    return area_;
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    const QRect cells = option->exposedRect.toAlignedRect() & area_;
    if (cells.isEmpty())
        return;
    // Layers work in pixels, where lines and sprites can be kept sharp.
    const QTransform toPixels = painter->worldTransform();
    painter->setWorldTransform({});
    paint_({*painter, Theme::of(widget->palette()), toPixels.map(QPointF()), toPixels.m11(), cells});
}

} // namespace dunzou::ui
