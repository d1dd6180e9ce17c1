#pragma once

#include <QPainter>

namespace dunzou::ui {

/// Row or column numbers in a strip beside a map.
struct Numbering {
    Qt::Orientation orientation;
    QRectF strip;
    double origin; ///< Where cell 0 begins, along the strip.
    double cellSize;
    int count;

    /// Every number if they fit, and otherwise every 2nd, 5th, 10th and so on. Uses the painter's pen and
    /// font. A number that would run into `taken` is left out.
    void paint(QPainter& painter, QRectF taken = {}) const;
    [[nodiscard]] QRectF boxOf(int index, const QFontMetrics& metrics) const;
    void paintOne(QPainter& painter, int index) const;
};

} // namespace dunzou::ui
