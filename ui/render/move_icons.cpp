#include "ui/render/move_icons.h"

#include "ui/render/icons.h"

#include <QPainter>
#include <QPainterPath>

namespace dunzou::ui {

QIcon movesIcon(const std::vector<Move>& moves) {
    return drawnIcon([moves](QPainter& painter, QRectF square, const Theme& theme) {
        const std::vector<Way> ways = waysOf(moves, {});
        int reach = 2;
        for (const Way& way : ways)
            reach = std::clamp(std::max(std::abs(way.offset.row), std::abs(way.offset.column)), reach, 4);
        const double cell = square.width() / (2 * reach + 1);
        const auto centreOf = [&](Position offset) {
            return square.center() + QPointF(offset.column, offset.row) * cell;
        };
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        for (const Position at : Positions({2 * reach + 1, 2 * reach + 1}))
            painter.fillRect(QRectF(square.topLeft() + QPointF(at.column, at.row) * cell, QSizeF(cell, cell)),
                             mixed(theme.floor, theme.wall, (at.row + at.column) % 2 == 0 ? 0.05 : 0.22));
        painter.setBrush(theme.route);
        for (const Way& way : ways) {
            for (int cells = 1; cells <= std::min(way.move->run, reach) && !way.isVertical(); ++cells) {
                // A dearer move has a smaller dot.
                const double radius = cell * (way.move->cost > moves.front().cost ? 0.26 : 0.38);
                if (const QPointF centre = centreOf({way.offset.row * cells, way.offset.column * cells});
                    square.contains(centre))
                    painter.drawEllipse(centre, radius, radius);
            }
        }
        for (const int sign : {1, -1}) {
            const QPointF base = centreOf({}) + QPointF(1.5, sign * 0.3) * cell;
            if (std::ranges::any_of(ways, &Way::isVertical))
                painter.drawPolygon(QPolygonF{base + QPointF(-0.8, sign * 0.4) * cell,
                                              base + QPointF(0.8, sign * 0.4) * cell,
                                              base + QPointF(0, sign * 1.8) * cell});
        }
        painter.setBrush(theme.ink);
        painter.drawEllipse(centreOf({}), cell * 0.42, cell * 0.42);
    });
}

QIcon turnIcon(Bend bend) {
    return drawnIcon([bend](QPainter& painter, QRectF square, const Theme& theme) {
        QPainterPath line(bend == Bend::Straight ? QPointF(50, 92) : QPointF(24, 92));
        QPolygonF head{{30, 36}, {70, 36}, {50, 6}};
        if (bend == Bend::Straight) {
            line.lineTo(50, 34);
        } else {
            line.lineTo(24, 40);
            line.cubicTo({24, 6}, {72, 6}, {72, 40});
            line.lineTo(72, 64);
            head = {{52, 62}, {92, 62}, {72, 92}};
        }
        const QTransform placed(square.width() / 100, 0, 0, square.height() / 100, square.x(), square.y());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(placed.map(line),
                           QPen(theme.route, square.width() * 0.12, Qt::SolidLine, Qt::FlatCap));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.route);
        painter.drawPolygon(placed.map(head));
    });
}

} // namespace dunzou::ui
