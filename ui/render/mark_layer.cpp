#include "ui/render/mark_layer.h"

#include "ui/render/badges.h"
#include "ui/render/pieces.h"
#include "ui/render/route_layer.h"

namespace dunzou::ui {

namespace {

void drawFrame(QPainter& painter, QRectF square, const QColor& colour, Qt::PenStyle style) {
    const double width = frameWidthIn(square);
    painter.setPen(QPen(colour, width, style, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(square.adjusted(width / 2, width / 2, -width / 2, -width / 2));
}

void strikeOut(QPainter& painter, QRectF square, const QColor& colour, const Theme& theme) {
    const double inset = square.width() * 0.14;
    painter.fillRect(square, withAlpha(theme.floor, 150));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, frameWidthIn(square), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(square.bottomLeft() + QPointF(inset, -inset),
                     square.topRight() + QPointF(-inset, inset));
}

void drawMark(QPainter& painter, QRectF square, const Mark& mark, const Surface& surface) {
    const Theme& theme = surface.theme;
    if (mark.style == Mark::Style::Unreachable)
        strikeOut(painter, square, colourOf(mark, theme), theme);
    else
        drawFrame(painter, square, colourOf(mark, theme),
                  mark.style == Mark::Style::Hint && surface.showsDetail() ? Qt::DotLine : Qt::SolidLine);
}

} // namespace

void paintMarks(const Surface& surface, const Picture& picture) {
    int drawn = 0;
    for (const Mark& mark : picture.marks) {
        if (!surface.cells.contains(pointOf(mark.at)) || !isFramed(mark, surface, picture) ||
            ++drawn > mostMarks)
            continue;
        const auto draw = [&](QPainter& painter, QRectF square) { drawMark(painter, square, mark, surface); };
        // Around a small cell a frame stands off, so as not to hide what is in it.
        if (mark.style == Mark::Style::Tint)
            surface.painter.fillRect(surface.noticeable(pointOf(mark.at), 3),
                                     withAlpha(surface.theme.current, 130));
        else if (surface.showsNumbers())
            surface.stamp(mark.at, QString("mark %1").arg(static_cast<int>(mark.style)), draw);
        else
            draw(surface.painter,
                 surface.noticeable(pointOf(mark.at),
                                    surface.cellSize + (mark.style == Mark::Style::Unreachable ? 0 : 6)));
    }
}

void paintChanges(const Surface& surface, const Picture& picture) {
    QPainter& painter = surface.painter;
    const Theme& theme = surface.theme;
    const QRect floor = picture.floorAround(surface.cells);
    const auto draw = [&](Position at, Symbol after) {
        if (!floor.contains(pointOf(at)))
            return;
        const QRectF square = surface.noticeable(pointOf(at), 12);
        if (after == picture.map->legend.floor()) {
            strikeOut(painter, square, theme.rival, theme);
        } else {
            painter.fillRect(
                square,
                withAlpha(theme.floor, picture.map->cells[at] == picture.map->legend.floor() ? 170 : 255));
            painter.setOpacity(0.75);
            drawPiece(painter, square, picture.lookOf(after), theme);
            painter.setOpacity(1);
        }
        drawFrame(painter, square.adjusted(-2, -2, 2, 2), theme.rival, Qt::DotLine);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Change& change : picture.changes) {
        draw(change.at, change.after);
        if (!change.movedFrom)
            continue;
        draw(*change.movedFrom, picture.map->legend.floor());
        if (floor.contains(pointOf(change.at)) && floor.contains(pointOf(*change.movedFrom)))
            painter.strokePath(arcBetween(surface, *change.movedFrom, change.at, 0.6),
                               QPen(theme.rival, 1.5, Qt::DashLine));
    }
}

} // namespace dunzou::ui
