#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

#include <QWidget>

namespace dunzou::ui {

/// A whole map, fitted into a small widget.
class Thumbnail : public QWidget {
public:
    using QWidget::QWidget;

    void setPicture(Picture picture);
    [[nodiscard]] QSize sizeHint() const override { return {260, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;

    /// The cells to fit in, which may reach outside the map.
    [[nodiscard]] virtual QRect extent() const { return areaOf(picture_.map->size()); }
    virtual void paintOver(const Surface& /*surface*/) {}
    /// From cells to pixels.
    [[nodiscard]] QTransform placement() const;

private:
    Picture picture_;
};

} // namespace dunzou::ui
