#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

#include <QWidget>

namespace dunzou::ui {

/// A whole map, fitted into a small widget.
class Thumbnail : public QWidget {
public:
    using QWidget::QWidget;

    /// It shows one floor.
    void setPicture(Picture picture, int floor = 0);
    [[nodiscard]] QSize sizeHint() const override { return {260, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

    /// The cells to fit in, which may reach outside the map.
    [[nodiscard]] virtual QRect extent() const { return floorArea(); }
    virtual void paintOver(const Surface& /*surface*/) {}
    /// From cells to pixels.
    [[nodiscard]] QTransform placement() const;

private:
    [[nodiscard]] QRect floorArea() const {
        return areaOfFloor(picture_.map->size(), std::min(floor_, picture_.map->size().floors - 1));
    }

    int floor_ = 0;
    Picture picture_;
};

} // namespace dunzou::ui
