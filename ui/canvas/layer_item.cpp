#include "ui/canvas/layer_item.h"

#include <QStyleOptionGraphicsItem>
#include <QWidget>

namespace dunzou::ui {

LayerItem::LayerItem(std::function<void(const Surface&)> paint) : paint_(std::move(paint)) {
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void LayerItem::setMapSize(Size size) {
    prepareGeometryChange();
    size_ = size;
}

QRectF LayerItem::boundingRect() const {
    return areaOf(size_);
}

void LayerItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    const QRect cells = option->exposedRect.toAlignedRect() & areaOf(size_);
    if (cells.isEmpty())
        return;
    // Layers work in pixels, where lines and sprites can be kept sharp.
    const QTransform toPixels = painter->worldTransform();
    painter->setWorldTransform({});
    paint_({*painter, Theme::of(widget->palette()), toPixels.map(QPointF()), toPixels.m11(), cells});
}

} // namespace dunzou::ui
