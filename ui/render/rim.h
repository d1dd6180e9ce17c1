#pragma once

#include "solver/rules/geometry.h"

#include <QPainter>

#include <array>

/// The edge of a set of cells, drawn a cell at a time on its inner side.
namespace dunzou::ui {

/// A bit for each of a cell's eight neighbours, clockwise from the one above, that is outside the set.
using Rim = std::uint8_t;

/// A corner counts only if both sides next to it are inside, so that there are few rims to draw.
template <class IsInside>
[[nodiscard]] Rim rimOf(Position at, IsInside isInside) {
    constexpr std::array<Position, 8> around{
        {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
    unsigned rim = 0;
    for (int side = 0; side < 8; side += 2)
        rim |= isInside(at + around[side]) ? 0U : 1U << side;
    for (int corner = 1; corner < 8; corner += 2) {
        if ((rim & (1U << (corner - 1) | 1U << (corner + 1) % 8)) == 0 && !isInside(at + around[corner]))
            rim |= 1U << corner;
    }
    return static_cast<Rim>(rim);
}

/// The lower edge may be thicker than the others, as the front of a wall is.
inline void drawRim(QPainter& painter, QRectF square, Rim rim, const QColor& colour, double width,
                    double lowerWidth) {
    const QRectF top(square.topLeft(), QSizeF(square.width(), width));
    const QRectF left(square.topLeft(), QSizeF(width, square.height()));
    const QRectF right = left.translated(square.width() - width, 0);
    const QRectF bottom = square.adjusted(0, square.height() - lowerWidth, 0, 0);
    for (unsigned bit = 0; const QRectF& part : {top, top & right, right, right & bottom, bottom,
                                                 bottom & left, left, left & top}) {
        if ((rim >> bit++ & 1U) != 0)
            painter.fillRect(part, colour);
    }
}

} // namespace dunzou::ui
