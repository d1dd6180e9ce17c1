#pragma once

#include "ui/render/surface.h"

#include <QGraphicsItem>

namespace dunzou::ui {

/// One layer of a whole floor as one item, a scene unit a cell. It paints only the cells that are exposed.
class LayerItem : public QGraphicsItem {
public:
    explicit LayerItem(std::function<void(const Surface&)> paint);

    void setArea(QRect cells);

    [[nodiscard]] QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::function<void(const Surface&)> paint_;
    QRect area_;
};

} // namespace dunzou::ui
