#pragma once

#include "ui/render/surface.h"

#include <QGraphicsItem>

namespace dunzou::ui {

/// One layer of the whole map as one item, a scene unit a cell. It paints only the cells that are exposed.
class LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(std::function<void(const Surface&)> paint);

    void setMapSize(Size size);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::function<void(const Surface&)> paint_;
    Size size_;
};

} // namespace dunzou::ui
