#include "ui/render/pieces.h"

#include <QPainterPath>

namespace dunzou::ui {
namespace {

// Shapes are drawn on a square of 100 by 100.
constexpr double unit = 100;

QPainterPath polygon(const QList<QPointF>& corners) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

QPainterPath disc(double radius) {
    QPainterPath path;
    path.addEllipse({50, 50}, radius, radius);
    return path;
}

QPainterPath flame() {
    QPainterPath path({52, 4});
    path.cubicTo({58, 28}, {86, 38}, {84, 64});
    path.cubicTo({82, 84}, {66, 94}, {50, 94});
    path.cubicTo({30, 94}, {15, 82}, {16, 62});
    path.cubicTo({16, 48}, {22, 38}, {28, 28});
    path.lineTo(36, 38);
    path.cubicTo({38, 24}, {44, 12}, {52, 4});
    return path;
}

QPainterPath shield() {
    QPainterPath path({50, 8});
    path.quadTo({68, 19}, {86, 18});
    path.cubicTo({88, 60}, {76, 82}, {50, 95});
    path.cubicTo({24, 82}, {12, 60}, {14, 18});
    path.quadTo({32, 19}, {50, 8});
    return path;
}

QPainterPath hornedHead() {
    QPainterPath path({17, 9});
    path.lineTo(37, 23);
    path.quadTo({50, 19}, {63, 23});
    path.lineTo(83, 9);
    path.lineTo(82, 40);
    path.cubicTo({94, 68}, {76, 92}, {50, 92});
    path.cubicTo({24, 92}, {6, 68}, {18, 40});
    path.closeSubpath();
    return path;
}

QPainterPath towerShape(Kind kind) {
    // clang-format off
    switch (kind) {
    case 0: return polygon({{50, 4}, {88, 34}, {74, 34}, {80, 93}, {20, 93}, {26, 34}, {12, 34}});
    case 1: return polygon({{10, 13}, {28, 13}, {28, 27}, {41, 27}, {41, 13}, {59, 13}, {59, 27}, {72, 27},
                            {72, 13}, {90, 13}, {90, 91}, {10, 91}});
    case 2: return flame();
    case 3: return polygon({{50, 4}, {95, 94}, {66, 86}, {34, 86}, {5, 94}});
    case 4: return shield();
    case 5: return polygon({{28, 14}, {72, 14}, {94, 54}, {72, 93}, {28, 93}, {6, 54}});
    case 6: return polygon({{50, 6}, {96, 53}, {50, 97}, {4, 53}});
    default: return polygon({{30, 8}, {70, 8}, {70, 32}, {94, 32}, {94, 74}, {70, 74}, {70, 95}, {30, 95},
                             {30, 74}, {6, 74}, {6, 32}, {30, 32}});
    }
    // clang-format on
}

void fillShape(QPainter& painter, QRectF square, const QPainterPath& shape, const QColor& fill,
               const QColor& outline = Qt::transparent) {
    const double scale = square.width() / unit;
    const QPainterPath placed = QTransform(scale, 0, 0, scale, square.x(), square.y()).map(shape);
    if (outline.alpha() > 0)
        painter.strokePath(placed, QPen(outline, 7 * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(placed, fill);
}

QString keyOf(Cell cell) {
    return QString("piece") + symbolOf(cell);
}

Surface::Drawing drawingOf(Cell cell, const Theme& theme) {
    return [cell, &theme](QPainter& painter, QRectF square) { drawPiece(painter, square, cell, theme); };
}

} // namespace

void drawPiece(QPainter& painter, QRectF square, Cell cell, const Theme& theme) {
    if (!isTower(cell) && !isMonster(cell)) {
        painter.fillRect(square, theme.colourOf(cell));
        return;
    }
    const QColor outline = theme.isDark ? QColor(255, 255, 255, 150) : theme.casing;
    fillShape(painter, square, isTower(cell) ? towerShape(kindOf(cell)) : hornedHead(), theme.colourOf(cell),
              outline);
    constexpr double smallestWithSymbol = 11;
    if (square.width() < smallestWithSymbol)
        return;
    const bool sitsLow = cell >= tower(0) && cell <= tower(3);
    painter.setPen(Qt::white);
    drawFitted(painter, square.translated(0, square.height() * (sitsLow ? 0.12 : 0.04)),
               QChar(symbolOf(cell)), square.height() * (square.height() < 24 ? 0.54 : 0.44), true);
}

void drawStart(QPainter& painter, QRectF square, const Theme& theme) {
    fillShape(painter, square, disc(43), theme.start, Qt::white);
    fillShape(painter, square, polygon({{38, 27}, {74, 50}, {38, 73}}), Qt::white);
}

void drawGoal(QPainter& painter, QRectF square, const Theme& theme) {
    fillShape(painter, square, disc(43), theme.goal, theme.casing);
    fillShape(painter, square,
              polygon({{33, 24}, {76, 24}, {66, 38}, {76, 52}, {41, 52}, {41, 79}, {33, 79}}),
              theme.isDark ? QColor(0x1A1F29) : QColor(0xFFD54A));
}

void drawHero(QPainter& painter, QRectF square, const Theme& theme) {
    fillShape(painter, square, disc(42), theme.route, theme.casing);
    QPainterPath figure({27, 73});
    figure.cubicTo({29, 45}, {71, 45}, {73, 73});
    figure.closeSubpath();
    figure.addEllipse({50, 35}, 12, 12);
    fillShape(painter, square, figure, theme.casing);
}

void drawBadge(QPainter& painter, QRectF square, Qt::Edge edge, const QString& text, const QColor& fill) {
    if (text.isEmpty())
        return;
    const double height = std::max(11.0, square.height() * 0.34);
    const double width = std::min(square.width(), height * (0.45 + 0.55 * static_cast<double>(text.size())));
    const QRectF pill(square.right() - width, edge == Qt::TopEdge ? square.top() : square.bottom() - height,
                      width, height);
    painter.setPen(QPen(Qt::white, 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(pill.adjusted(0.5, 0.5, -0.5, -0.5), height / 3, height / 3);
    painter.setPen(Qt::white);
    drawFitted(painter, pill.adjusted(1, 0, -1, 0), text, height * 0.8, true);
}

QImage pieceSprite(const Surface& surface, Cell cell) {
    return surface.sprite(keyOf(cell), drawingOf(cell, surface.theme));
}

void stampPiece(const Surface& surface, Position at, Cell cell) {
    surface.stamp(at, keyOf(cell), drawingOf(cell, surface.theme));
}

void stampPieceOnRoute(const Surface& surface, Position at, Cell cell) {
    surface.stamp(at, keyOf(cell) + " on route", [&](QPainter& painter, QRectF square) {
        const double inset = square.width() * 0.13;
        drawPiece(painter, square.adjusted(inset, inset, -inset, -inset), cell, surface.theme);
    });
}

} // namespace dunzou::ui
