#include "ui/render/pieces.h"

#include "ui/render/shapes.h"

#include <QPainterPath>

namespace dunzou::ui {
namespace {

using Figure = Look::Figure;
using Ground = Look::Ground;
using namespace shapes;

void fillShape(QPainter& painter, QRectF square, const QPainterPath& shape, const QColor& fill,
               const QColor& outline = Qt::transparent) {
    const double scale = square.width() / unit;
    const QPainterPath placed = QTransform(scale, 0, 0, scale, square.x(), square.y()).map(shape);
    if (outline.alpha() > 0)
        painter.strokePath(placed, QPen(outline, 7 * scale, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(placed, fill);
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

    void label(const QString& text, QPointF centre, const QColor& ink, double size = 1) const {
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

/// White, unless the figure is too light for that.
QColor labelInk(const QColor& figure) {
    return qGray(figure.rgb()) > 160 ? QColor(0x1A1F29) : QColor(Qt::white);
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

/// An eye, on a disc that comes to a point the way that it looks.
void drawWatcher(const Canvas& canvas, const Look& look, const QColor& colour) {
    const Position way = look.facing == allRound ? Position() : fourWays[look.facing];
    QPainterPath eye({24, 50});
    eye.quadTo({50, 20}, {76, 50});
    eye.quadTo({50, 80}, {24, 50});
    canvas.fillOutlined(look.facing == allRound
                            ? disc(40)
                            : disc(36).united(pointing(way, polygon({{20, -28}, {50, 0}, {20, 28}}))),
                        colour);
    if (look.isSpent) {
        canvas.stroke(lines({{{28, 50}, {50, 58}, {72, 50}}}), Qt::white, 6);
    } else {
        canvas.fill(eye, Qt::white);
        canvas.fill(disc(10).translated(way.column * 9, way.row * 4), QColor(0x1A1F29));
    }
}

/// Bars between two posts, of which only the posts are left when it is open.
void drawGate(const Canvas& canvas, const Look& look, const QColor& colour) {
    for (const double left : {3.0, 83.0})
        canvas.fillOutlined(box(left, 6, left + 14, 94), colour);
    if (look.isSpent) {
        canvas.stroke(lines({{{17, 10}, {83, 10}}}), withAlpha(colour, 170), 6, Qt::DotLine);
        canvas.label(QString(look.letter), {50, 52}, withAlpha(colour, 200), 0.85);
        return;
    }
    canvas.stroke(lines({{{33, 8}, {33, 92}},
                         {{50, 8}, {50, 92}},
                         {{67, 8}, {67, 92}},
                         {{10, 16}, {90, 16}},
                         {{10, 84}, {90, 84}}}),
                  colour, 8);
    canvas.fill(disc(23), colour);
    canvas.label(look.label(), {50, 49}, labelInk(colour), 0.85);
}

/// A slab with a clock on it, of which only the outline is left when it is open.
void drawTimedDoor(const Canvas& canvas, const Look& look, const QColor& colour) {
    if (look.isSpent)
        canvas.stroke(box(9, 9, 91, 91), colour, 5, Qt::DotLine);
    else
        canvas.fillOutlined(box(8, 8, 92, 92), colour);
    const QColor ink = look.isSpent ? withAlpha(colour, 170) : QColor(Qt::white);
    canvas.stroke(disc(25), ink, 6);
    canvas.stroke(lines({{{50, 33}, {50, 51}, {63, 58}}}), ink, 6);
}

/// The shape that the author chose, with the label and the direction that the traits give.
void drawIcon(const Canvas& canvas, const Look& look, const QColor& colour) {
    if (look.icon == "guard" && look.label().isEmpty())
        return drawWatcher(canvas, look, colour);
    const Icon icon = iconNamed(look.icon);
    canvas.fillOutlined(icon.outline, look.isSpent ? withAlpha(colour, 80) : colour);
    if (look.facing != allRound)
        canvas.fillOutlined(pointing(fourWays[look.facing], polygon({{34, -13}, {49, 0}, {34, 13}})), colour);
    if (look.label().isEmpty() || (look.figure == Figure::Tower && !icon.holes.isEmpty()))
        canvas.fill(icon.holes, labelInk(colour));
    else
        canvas.label(look.label(), icon.labelAt, labelInk(colour), 0.9);
}

void drawDetailedFigure(QPainter& painter, QRectF square, const Look& look, const Theme& theme) {
    const Canvas canvas(painter, square, theme);
    const QColor colour = look.colour(theme);
    const QColor ink = labelInk(colour);
    const QString letter = look.label();
    if (!look.icon.empty())
        return drawIcon(canvas, look, colour);
    switch (look.figure) {
    case Figure::None:
        if (look.showsCost())
            canvas.label(QString::number(look.cost), {50, 50}, withAlpha(inkOn(colour.rgb()), 200), 0.85);
        break;
    case Figure::Scenery: break;
    case Figure::Start:
    case Figure::Goal: {
        Theme tinted = theme;
        tinted.start = tinted.goal = colour;
        (look.figure == Figure::Start ? drawStart : drawGoal)(painter, square, tinted);
        break;
    }
    case Figure::Watcher: drawWatcher(canvas, look, colour); break;
    case Figure::Gate: drawGate(canvas, look, colour); break;
    case Figure::TimedDoor: drawTimedDoor(canvas, look, colour); break;
    case Figure::Spikes:
        if (!look.isSpent)
            canvas.fillOutlined(spikes(), colour);
        for (int hole = -1; look.isSpent && hole <= 1; ++hole)
            canvas.fill(disc(7).translated(28 * hole, 26), withAlpha(colour, 190));
        break;
    case Figure::Switch:
        canvas.stroke(lines({{{50, 62}, {look.isSpent ? 74.0 : 26.0, 18}}}), colour, 9);
        canvas.fillOutlined(disc(12).translated(look.isSpent ? 24 : -24, -32), colour);
        canvas.fillOutlined(polygon({{10, 94}, {20, 50}, {80, 50}, {90, 94}}), colour);
        canvas.label(letter, {50, 70}, ink, 0.85);
        break;
    case Figure::Treasure:
        canvas.fillOutlined(gem(), colour);
        canvas.stroke(lines({{{10, 42}, {90, 42}}, {{42, 19}, {34, 42}, {50, 86}, {66, 42}, {58, 19}}}),
                      withAlpha(Qt::white, 190), 4);
        break;
    case Figure::Tower:
        canvas.fillOutlined(towerShape(look.variant), look.isSpent ? withAlpha(colour, 110) : colour);
        canvas.label(letter, {50, look.variant % 8 <= 3 ? 62.0 : 54.0}, inkOn(colour.rgb()));
        break;
    case Figure::Monster:
        canvas.fillOutlined(hornedHead(), colour);
        canvas.label(letter, {50, 54}, inkOn(colour.rgb()));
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
        canvas.label(letter, {33, 35}, ink, 0.9);
        break;
    case Figure::Door:
        if (look.isSpent) {
            canvas.stroke(doorShape(), colour, 7);
            canvas.fill(polygon({{12, 36}, {30, 46}, {30, 88}, {12, 97}}), colour);
        } else {
            canvas.fillOutlined(doorShape(), colour);
            canvas.label(letter, {50, 36}, ink);
            if (look.link != ' ' && square.width() >= 24)
                canvas.label(QString(look.link), {50, 74}, withAlpha(ink, 200), 0.75);
            else
                canvas.fill(polygon({{45, 66}, {55, 66}, {59, 88}, {41, 88}}), QColor(0, 0, 0, 130));
        }
        break;
    case Figure::ForcedPortal:
        canvas.fillOutlined(disc(44), colour);
        canvas.stroke(disc(33), withAlpha(Qt::white, 200), 4);
        canvas.label(letter, {50, 49}, ink);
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
    case Figure::Spikes: return spikes();
    case Figure::Treasure: return gem();
    case Figure::Switch:
        return polygon({{0, 100}, {0, 55}, {35, 55}, {35, 0}, {65, 0}, {65, 55}, {100, 55}, {100, 100}});
    case Figure::Gate: return box(0, 0, 100, 100).subtracted(box(35, 0, 65, 100));
    case Figure::TimedDoor: return box(0, 0, 100, 100).subtracted(disc(28));
    case Figure::Watcher:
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
    case Figure::Scenery:
    case Figure::Start:
    case Figure::Goal: break;
    }
    return disc(50);
}

} // namespace

void drawGround(QPainter& painter, QRectF square, const Look& look, const Theme& theme) {
    if (look.ground == Ground::Floor)
        return;
    const QColor colour = look.groundColour(theme);
    painter.fillRect(square, colour);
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
}

void drawFigure(QPainter& painter, QRectF square, const Look& look, const Theme& theme) {
    if (square.width() < Surface::smallestDetail)
        fillShape(painter, square, silhouette(look.figure),
                  withAlpha(look.colour(theme), look.isSpent ? 70 : 255));
    else
        drawDetailedFigure(painter, square, look, theme);
}

void drawPiece(QPainter& painter, QRectF square, const Look& look, const Theme& theme) {
    drawGround(painter, square, look, theme);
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

void drawWait(QPainter& painter, QRectF square, const Theme& theme) {
    fillShape(painter, square, disc(50), theme.route);
    fillShape(painter, square, disc(41), theme.casing);
    fillShape(painter, square, box(31, 29, 44, 71).united(box(56, 29, 69, 71)), theme.route);
}

QRectF badgeBox(QRectF square, Qt::Edge edge, double height, const QString& text) {
    const double width =
        std::min(square.width(), std::round(height * (0.45 + 0.6 * static_cast<double>(text.size()))));
    return {square.right() - width, edge == Qt::TopEdge ? square.top() : square.bottom() - height, width,
            height};
}

void drawBadge(QPainter& painter, QRectF box, const QString& text, const QColor& fill) {
    painter.setPen(QPen(withAlpha(Qt::white, 200), 1));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), box.height() / 4, box.height() / 4);
    painter.setPen(Qt::white);
    drawFitted(painter, box.adjusted(1, 0, -1, 0), text, box.height() * 0.86, true);
}

void stampPiece(const Surface& surface, Position at, const Look& look) {
    surface.stamp(at, look.key(),
                  [&](QPainter& painter, QRectF square) { drawPiece(painter, square, look, surface.theme); });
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
