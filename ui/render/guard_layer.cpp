#include "ui/render/guard_layer.h"

#include "solver/rules/beat.h"
#include "solver/rules/mechanics/tower_range.h"
#include "ui/render/pieces.h"

#include <QRegion>

namespace dunzou::ui {

namespace {

/// True if the guard's beat, or what it reaches from there, may be in view.
bool isInView(const Guard& guard, int range, const Surface& surface, const Picture& picture) {
    QRect bounds;
    for (const Position at : guard.path)
        bounds |= areaOf({1, 1}, at);
    return picture.floorAround(surface.cells).contains(bounds) &&
           bounds.adjusted(-range - 1, -range - 1, range + 1, range + 1).intersects(surface.cells);
}

int facingIn(std::int64_t second, const Guard& guard, const Level& map) {
    return facingsOf(guard, *map.legend[guard.piece].tower)[guard.indexAt(second)];
}

void paintLineOf(const Beat& beat, const QColor& colour, const Surface& surface) {
    QPolygonF line;
    for (const Beat::Corner& corner : beat.corners)
        line << surface.centreOf(pointOf(corner.at));
    if (beat.isLoop)
        line << QPointF(line.front());
    const double width = std::max(1.5, surface.cellSize * 0.05);
    surface.painter.setPen(QPen(withAlpha(colour, 190), width, Qt::DashLine, Qt::FlatCap, Qt::RoundJoin));
    surface.painter.drawPolyline(line);
    surface.painter.setPen(QPen(colour, width));
    surface.painter.setBrush(surface.theme.floor);
    for (const QPointF corner : surface.showsDetail() ? line : QPolygonF())
        surface.painter.drawRect(QRectF(corner - QPointF(width, width) * 1.8, QSizeF(width, width) * 3.6));
}

} // namespace

QPainterPath outlineOf(const Surface& surface, const Path& cells) {
    QRegion covered;
    for (auto first = cells.begin(); first != cells.end();) {
        const auto last = std::adjacent_find(
            first, cells.end(), [](Position a, Position b) { return distance(a, b) != 1 || a.row != b.row; });
        const auto end = last == cells.end() ? last : last + 1;
        covered += areaBetween(*std::exchange(first, end), end[-1]) & surface.cells.adjusted(-1, -1, 1, 1);
    }
    QPainterPath shape;
    shape.addRegion(covered);
    return QTransform(surface.cellSize, 0, 0, surface.cellSize, surface.origin.x(), surface.origin.y())
        .map(shape.simplified());
}

void paintBeats(const Surface& surface, const Picture& picture) {
    // The outlines are left out once they would take more than a frame.
    std::int64_t cellsLeft = 20'000;
    const Level& map = *picture.map;
    const std::int64_t second = picture.moment.nearestSecond;
    surface.painter.setRenderHint(QPainter::Antialiasing, surface.showsDetail());
    for (const Guard& guard : map.guards) {
        const Tower& tower = *map.legend[guard.piece].tower;
        if (!isInView(guard, tower.range, surface, picture))
            continue;
        const QColor colour = picture.lookOf(guard.piece).colour(surface.theme);
        if (surface.showsDetail() && isOn(tower.active, second) && cellsLeft > 0) {
            Path cells = cellsCovered(map, guard.at(second), tower, facingIn(second, guard, map));
            cellsLeft -= std::ssize(cells);
            std::erase_if(cells, [&](Position at) { return map.pieceAt(at).wall; });
            surface.painter.strokePath(outlineOf(surface, cells),
                                       QPen(withAlpha(colour, 200), std::max(1.0, surface.cellSize * 0.04)));
        }
        paintLineOf(Beat::of(guard.path), colour, surface);
    }
}

void paintGuards(const Surface& surface, const Picture& picture) {
    const Level& map = *picture.map;
    const Moment& moment = picture.moment;
    surface.painter.setRenderHint(QPainter::Antialiasing);
    for (const Guard& guard : map.guards) {
        if (!isInView(guard, 0, surface, picture))
            continue;
        Look look = picture.lookOf(guard.piece);
        look.facing = facingIn(moment.nearestSecond, guard, map);
        const QPointF from = pointOf(guard.at(moment.second));
        const QPointF place = from + (pointOf(guard.at(moment.second + 1)) - from) *
                                         (moment.clock - static_cast<double>(moment.second));
        drawFigure(surface.painter, surface.noticeable(place, Surface::smallestDetail), look, surface.theme);
        for (const Position at : guard.path) {
            if (!map.pieceAt(at).wall || !surface.cells.contains(pointOf(at)))
                continue;
            const QRectF square = surface.noticeable(pointOf(at), 12).adjusted(2, 2, -2, -2);
            surface.painter.setPen(QPen(surface.theme.hit, std::max(2.0, surface.cellSize / 12),
                                        Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
            surface.painter.setBrush(withAlpha(surface.theme.casing, 110));
            surface.painter.drawRect(square);
            surface.painter.drawLines({QLineF(square.topLeft(), square.bottomRight()),
                                       QLineF(square.topRight(), square.bottomLeft())});
        }
    }
}

} // namespace dunzou::ui
