#include "ui/render/pieces.h"

#include <QPainterPath>

namespace dunzou::ui {
namespace {

using Figure = Look::Figure;
using Ground = Look::Ground;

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

QPainterPath towerShape(int variant) {
    // clang-format off
    switch (variant % 8) {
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

QPainterPath keyShape() {
    QPainterPath path;
    path.addEllipse({33, 38}, 28, 28);
    return path.united(
        polygon({{46, 43}, {94, 84}, {84, 95}, {77, 89}, {70, 96}, {61, 88}, {67, 80}, {37, 55}}));
}

QPainterPath doorShape() {
    QPainterPath path({12, 97});
    path.lineTo(12, 40);
    path.cubicTo({12, -8}, {88, -8}, {88, 40});
    path.lineTo(88, 97);
    path.closeSubpath();
    return path;
}

/// Draws on a square of 100 by 100 that is laid over the cell.
class Canvas {
public:
    Canvas(QPainter& painter, QRectF square, const Theme& theme)
        : painter_(painter), square_(square), theme_(theme) {}

    void fill(const QPainterPath& shape, const QColor& colour) const {
        fillShape(painter_, square_, shape, colour);
    }
    void fillOutlined(const QPainterPath& shape, const QColor& colour) const {
        fillShape(painter_, square_, shape, colour,
                  theme_.isDark && qGray(colour.rgb()) < 150 ? QColor(255, 255, 255, 150) : theme_.casing);
    }

    void stroke(const QPainterPath& shape, const QColor& colour, double width,
                Qt::PenStyle style = Qt::SolidLine) const {
        const double scale = square_.width() / unit;
        painter_.strokePath(QTransform(scale, 0, 0, scale, square_.x(), square_.y()).map(shape),
                            QPen(colour, width * scale, style, Qt::FlatCap, Qt::RoundJoin));
    }

    void label(const QString& text, QPointF centre, const QColor& ink = Qt::white, double size = 1) const {
        if (square_.width() < Surface::smallestDetail)
            return;
        painter_.setPen(ink);
        const double inset = text.size() > 1 ? square_.width() * 0.2 : 0;
        drawFitted(painter_,
                   square_.adjusted(inset, 0, -inset, 0)
                       .translated((centre - QPointF(50, 50)) * square_.width() / unit),
                   text, square_.height() * (square_.height() < 24 ? 0.54 : 0.44) * size, true);
    }

private:
    QPainter& painter_;
    QRectF square_;
    const Theme& theme_;
};

QPainterPath lines(std::initializer_list<QList<QPointF>> polylines) {
    QPainterPath path;
    for (const QList<QPointF>& corners : polylines)
        path.addPolygon(corners);
    return path;
}

/// Turns a shape that points right from the origin, and puts it on the middle of the cell.
QPainterPath pointing(Position way, const QPainterPath& rightwards) {
    return QTransform(way.column, way.row, -way.row, way.column, 50, 50).map(rightwards);
}

/// A single exit on bare ground is one large arrow. Otherwise each is an arrowhead at its edge of the cell.
void drawExits(const Canvas& canvas, const Look& look, const QColor& ink) {
    const bool isLarge = std::has_single_bit(static_cast<unsigned>(look.exits)) &&
                         look.figure == Figure::None && look.ground == Ground::OneWay;
    const QPainterPath rightwards =
        isLarge ? polygon({{-30, -8}, {2, -8}, {2, -24}, {32, 0}, {2, 24}, {2, 8}, {-30, 8}})
                : polygon({{26, -17}, {47, 0}, {26, 17}});
    forEachBit(look.exits, [&](int way) { canvas.fill(pointing(fourWays[way], rightwards), ink); });
    if (look.exits == 0)
        canvas.stroke(lines({{{30, 30}, {70, 70}}, {{70, 30}, {30, 70}}}), ink, 10);
}

void drawGround(QPainter& painter, QRectF square, const Look& look, const Theme& theme) {
    if (look.ground == Ground::Floor)
        return;
    const QColor colour = look.groundColour(theme);
    // The heat and the grid show through any ground that can be walked on.
    painter.fillRect(square, look.ground == Ground::Wall ? colour : withAlpha(colour, 205));
    const Canvas canvas(painter, square, theme);
    const QColor pattern = withAlpha(inkOn(colour.rgb()), 110);
    if (look.ground == Ground::Cracked)
        canvas.stroke(lines({{{0, 33}, {100, 33}},
                             {{0, 67}, {100, 67}},
                             {{34, 0}, {34, 33}},
                             {{68, 33}, {56, 50}, {68, 67}},
                             {{30, 67}, {30, 100}}}),
                      pattern, 5);
    else if (look.ground == Ground::Rough)
        canvas.stroke(
            lines({{{8, 90}, {20, 80}, {32, 90}, {44, 80}}, {{58, 20}, {70, 10}, {82, 20}, {94, 10}}}),
            pattern, 4);
    else if (look.ground == Ground::Ice)
        canvas.stroke(lines({{{12, 42}, {42, 12}}, {{68, 88}, {88, 68}}}),
                      withAlpha(Qt::white, theme.isDark ? 90 : 200), 5);
    else if (look.ground == Ground::Wet)
        canvas.stroke(polygon({{12, 12}, {88, 12}, {88, 88}, {12, 88}}), pattern, 4);
    if (look.exits >= 0)
        drawExits(canvas, look, withAlpha(inkOn(colour.rgb()), 170));
    if ((look.ground == Ground::Rough || look.ground == Ground::Free) && look.figure == Look::Figure::None)
        canvas.label(QString::number(look.cost), {50, 50}, withAlpha(inkOn(colour.rgb()), 200), 0.85);
}

void drawFigure(QPainter& painter, QRectF square, const Look& look, const Theme& theme) {
    const Canvas canvas(painter, square, theme);
    const QColor colour = look.colour(theme);
    const QString letter(look.letter);
    switch (look.figure) {
    case Figure::None: break;
    case Figure::Start: drawStart(painter, square, theme); break;
    case Figure::Goal: drawGoal(painter, square, theme); break;
    case Figure::Tower:
        canvas.fillOutlined(towerShape(look.variant), colour);
        canvas.label(letter, {50, look.variant % 8 <= 3 ? 62.0 : 54.0}, inkOn(colour.rgb()));
        break;
    case Figure::Monster:
        canvas.fillOutlined(hornedHead(), colour);
        canvas.label(QString::number(look.variant), {50, 54}, inkOn(colour.rgb()));
        break;
    case Figure::Fire:
        canvas.fillOutlined(polygon({{6, 94},
                                     {4, 52},
                                     {18, 62},
                                     {24, 20},
                                     {40, 44},
                                     {54, 3},
                                     {68, 42},
                                     {82, 22},
                                     {86, 60},
                                     {96, 50},
                                     {94, 94}}),
                            colour);
        canvas.fill(polygon({{28, 94}, {30, 66}, {42, 74}, {52, 46}, {62, 72}, {72, 64}, {72, 94}}),
                    QColor(0xFFD54A));
        break;
    case Figure::Key:
        canvas.fillOutlined(keyShape(), look.isSpent ? withAlpha(colour, 70) : colour);
        canvas.label(letter, {33, 35}, Qt::white, 0.9);
        break;
    case Figure::Door:
        if (look.isSpent) {
            canvas.stroke(doorShape(), colour, 7);
            canvas.fill(polygon({{12, 36}, {30, 46}, {30, 88}, {12, 97}}), colour);
        } else {
            canvas.fillOutlined(doorShape(), colour);
            canvas.fill(polygon({{45, 66}, {55, 66}, {59, 88}, {41, 88}}), QColor(0, 0, 0, 130));
            canvas.label(letter, {50, 38});
        }
        break;
    case Figure::ForcedPortal:
        canvas.fillOutlined(disc(44), colour);
        canvas.stroke(disc(33), withAlpha(Qt::white, 200), 4);
        canvas.label(letter, {50, 49});
        break;
    case Figure::OptionalPortal:
        canvas.fill(disc(44), theme.floor);
        canvas.stroke(disc(39), colour, 10, Qt::DotLine);
        canvas.label(letter, {50, 49}, theme.isDark ? colour.lighter(150) : colour);
        break;
    case Figure::Lift:
        canvas.fillOutlined(polygon({{16, 10}, {84, 10}, {84, 90}, {16, 90}}), colour);
        canvas.fill(polygon({{50, 20}, {70, 45}, {30, 45}}), Qt::white);
        canvas.fill(polygon({{50, 80}, {70, 55}, {30, 55}}), Qt::white);
        break;
    case Figure::KeyTrap:
        canvas.fill(QTransform(0.62, 0, 0, 0.62, 19, 19).map(keyShape()), colour);
        canvas.stroke(lines({{{24, 76}, {76, 24}}}), theme.hit, 8);
        break;
    case Figure::Refill:
        canvas.fillOutlined(
            polygon({{24, 16}, {38, 16}, {38, 6}, {62, 6}, {62, 16}, {76, 16}, {76, 94}, {24, 94}}), colour);
        canvas.stroke(lines({{{34, 55}, {66, 55}}, {{50, 39}, {50, 71}}}), Qt::white, 10);
        break;
    }
}

/// A few pixels hold no detail, so each kind of figure has one outline that is no square.
QPainterPath silhouette(Look::Figure figure) {
    switch (figure) {
    case Figure::None: return {};
    case Figure::Tower: return polygon({{50, -8}, {104, 100}, {-4, 100}});
    case Figure::Monster: return polygon({{50, 0}, {100, 50}, {50, 100}, {0, 50}});
    case Figure::Fire: return polygon({{0, 0}, {50, 50}, {100, 0}, {85, 100}, {15, 100}});
    case Figure::Lift:
        return polygon({{50, 0}, {100, 45}, {0, 45}, {0, 55}, {100, 55}, {50, 100}, {0, 55}, {0, 45}});
    case Figure::KeyTrap:
    case Figure::Key:
        return polygon({{0, 0}, {100, 0}, {100, 40}, {68, 40}, {68, 100}, {32, 100}, {32, 40}, {0, 40}});
    case Figure::Door: return doorShape().subtracted(polygon({{38, 45}, {62, 45}, {62, 100}, {38, 100}}));
    case Figure::ForcedPortal:
    case Figure::OptionalPortal: return disc(50).subtracted(disc(24));
    case Figure::Refill: return towerShape(7);
    case Figure::Start:
    case Figure::Goal: break;
    }
    return disc(50);
}

Surface::Drawing drawingOf(const Look& look, const Theme& theme) {
    return [look, &theme](QPainter& painter, QRectF square) { drawPiece(painter, square, look, theme); };
}

} // namespace

void drawPiece(QPainter& painter, QRectF square, const Look& look, const Theme& theme) {
    drawGround(painter, square, look, theme);
    if (square.width() < Surface::smallestDetail)
        fillShape(painter, square, silhouette(look.figure),
                  withAlpha(look.colour(theme), look.isSpent ? 70 : 255));
    else
        drawFigure(painter, square, look, theme);
}

void drawFacing(QPainter& painter, QRectF square, char facing, const QColor& colour, const Theme& theme) {
    fillShape(painter, square,
              pointing(fourWays[directionLetters.find(facing)], polygon({{38, -17}, {62, 0}, {38, 17}})),
              colour, theme.casing);
}

void drawStart(QPainter& painter, QRectF square, const Theme& theme) {
    drawStartFacing(painter, square, theme, 'R');
}

void drawStartFacing(QPainter& painter, QRectF square, const Theme& theme, char facing) {
    fillShape(painter, square, disc(43), theme.start, Qt::white);
    fillShape(painter, square,
              pointing(fourWays[directionLetters.find(facing)], polygon({{-12, -23}, {24, 0}, {-12, 23}})),
              Qt::white);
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

QImage pieceSprite(const Surface& surface, const Look& look) {
    return surface.sprite(look.key(), drawingOf(look, surface.theme));
}

void stampPiece(const Surface& surface, Position at, const Look& look) {
    surface.stamp(at, look.key(), drawingOf(look, surface.theme));
}

void stampPieceOnRoute(const Surface& surface, Position at, const Look& look) {
    surface.stamp(at, look.key() + " on route", [&](QPainter& painter, QRectF square) {
        const double inset = std::min(square.width() * 0.13, (square.width() - Surface::smallestDetail) / 2);
        drawPiece(painter, square.adjusted(inset, inset, -inset, -inset), look, surface.theme);
    });
}

void drawQuestionMark(QPainter& painter, QRectF square) {
    const double margin = square.width() * 0.12;
    const QRectF disc = square.adjusted(margin, margin, -margin, -margin);
    painter.setPen(QPen(inkOn(doubtColour), std::max(1.0, square.width() / 24)));
    painter.setBrush(QColor(doubtColour));
    painter.drawEllipse(disc);
    drawFitted(painter, disc, "?", disc.height() * 0.8);
}

} // namespace dunzou::ui
