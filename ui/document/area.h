#pragma once

#include "solver/rules/geometry.h"

#include <QRect>

/// Rectangles of cells are QRects, with x for the column and y for the row.
namespace dunzou::ui {

[[nodiscard]] inline QPoint pointOf(Position at) {
    return {at.column, at.row};
}

[[nodiscard]] inline Position positionOf(QPoint point) {
    return {point.y(), point.x()};
}

[[nodiscard]] inline QRect areaOf(Size size, Position corner = {}) {
    return {corner.column, corner.row, size.columns, size.rows};
}

[[nodiscard]] inline Size sizeOf(QRect area) {
    return {area.height(), area.width()};
}

[[nodiscard]] inline QRect areaBetween(Position a, Position b) {
    return QRect::span(pointOf(a), pointOf(b));
}

[[nodiscard]] inline QRect areaOfFloor(Size size, int floor) {
    return areaOf(size.ofFloor(), size.originOf(floor));
}

[[nodiscard]] inline Position clamped(Position at, QRect area) {
    return {std::clamp(at.row, area.top(), area.bottom()), std::clamp(at.column, area.left(), area.right())};
}

} // namespace dunzou::ui
