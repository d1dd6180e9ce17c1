#pragma once

#include "solver/rules/geometry.h"

#include <QPainterPath>

namespace dunzou::ui::shapes {

/// The outlines that pieces are drawn with, each on a square of this side.
inline constexpr double unit = 100;

[[nodiscard]] QPainterPath polygon(const QList<QPointF>& corners);
[[nodiscard]] QPainterPath disc(double radius);
[[nodiscard]] QPainterPath flame();
[[nodiscard]] QPainterPath shield();
[[nodiscard]] QPainterPath hornedHead();
[[nodiscard]] QPainterPath towerShape(int variant);
[[nodiscard]] QPainterPath keyShape();
[[nodiscard]] QPainterPath doorShape();
[[nodiscard]] QPainterPath lines(std::initializer_list<QList<QPointF>> polylines);
/// Turns a shape that points right from the origin, and puts it on the middle of the cell.
[[nodiscard]] QPainterPath pointing(Position way, const QPainterPath& rightwards);
[[nodiscard]] QPainterPath spikes();
[[nodiscard]] QPainterPath gem();
[[nodiscard]] QPainterPath box(double left, double top, double right, double bottom);

/// A shape that an author may choose for a piece.
struct Icon {
    QPainterPath outline;
    QPointF labelAt;    ///< Where a letter or a number fits.
    QPainterPath holes; ///< Details in the colour of the label, which are drawn where there is none.
};

/// The name is one of `pieceIcons`.
[[nodiscard]] Icon iconNamed(std::string_view name);

} // namespace dunzou::ui::shapes
