#pragma once

#include <QPainter>
#include <QPainterPath>

#include <vector>

namespace dunzou::ui {

/// One of our own icons. It reads only the little of SVG that they use, so that a build needs no Qt Svg:
/// paths of lines and cubic curves, circles and rounded rectangles, with plain fills and strokes.
class LineDrawing {
public:
    explicit LineDrawing(const QString& path);

    /// `ink` is what the file calls currentColor.
    void paint(QPainter& painter, QRectF square, const QColor& ink) const;

private:
    struct Shape {
        QPainterPath outline;
        QString fill;
        QString stroke;
        QPen pen;
    };

    double side_ = 1;
    std::vector<Shape> shapes_;
};

} // namespace dunzou::ui
