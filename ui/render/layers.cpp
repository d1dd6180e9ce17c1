#include "ui/render/layers.h"

#include "ui/render/badges.h"
#include "ui/render/ghost_layer.h"
#include "ui/render/ground_layer.h"
#include "ui/render/guard_layer.h"
#include "ui/render/hazard_layer.h"
#include "ui/render/link_layer.h"
#include "ui/render/mark_layer.h"
#include "ui/render/piece_layer.h"
#include "ui/render/pieces.h"
#include "ui/render/route_layer.h"
#include "ui/render/search_layer.h"

namespace dunzou::ui {
namespace {

template <class Visit>
void forEachCell(const Surface& surface, Visit visit) {
    for (const Position offset : Positions(sizeOf(surface.cells)))
        visit(offset + positionOf(surface.cells.topLeft()));
}

void paintHeatLabels(const Surface& surface, const Picture& picture) {
    if (!surface.showsNumbers() || !picture.heat || picture.heat->legend().isBlank())
        return;
    surface.painter.setOpacity(picture.heatIsStale ? staleOpacity : 1);
    const Badges badges(surface, picture);
    forEachCell(surface, [&](Position at) {
        const bool isCovered = picture.map->cells[at] != picture.map->legend.floor() || badges.has(at) ||
                               (picture.route && picture.route->cells().contains(at));
        const QString label = isCovered ? QString() : picture.heat->label(at, picture.moment);
        if (label.isEmpty())
            return;
        Heat::Shade shade = Heat::none;
        picture.heat->shadeRow(at, 1, picture.moment, {&shade, 1});
        const QColor ink = inkOn(surface.theme.heat[shade]);
        surface.stamp(at, label + ink.name(), [&](QPainter& painter, QRectF square) {
            painter.setPen(withAlpha(ink, 190));
            drawFitted(painter, square.adjusted(1, 0, -1, 0), label, std::max(10.0, square.height() * 0.32));
        });
    });
}

void paintGridLines(const Surface& surface, const Picture& picture) {
    if (!picture.gridLines || !surface.showsDetail())
        return;
    if (surface.medium == Surface::Medium::Figure) {
        const QRectF bounds = surface.rectOf(surface.cells);
        for (int column = 1; column < surface.cells.width(); ++column)
            surface.painter.fillRect(
                QRectF(bounds.left() + column * surface.cellSize, bounds.top(), 1, bounds.height()),
                surface.theme.gridLine);
        for (int row = 1; row < surface.cells.height(); ++row)
            surface.painter.fillRect(
                QRectF(bounds.left(), bounds.top() + row * surface.cellSize, bounds.width(), 1),
                surface.theme.gridLine);
        return;
    }
    QImage strip = surface.rowStrip();
    const QRgb colour = qPremultiply(surface.theme.gridLine.rgba());
    for (int y = 0; y < strip.height(); ++y) {
        auto* const line = reinterpret_cast<QRgb*>(strip.scanLine(y));
        for (int x = 0; x < strip.width(); x += y == 0 ? 1 : strip.height())
            line[x] = colour;
    }
    for (int row = surface.cells.top(); row <= surface.cells.bottom(); ++row)
        surface.drawStrip(row, strip);
}

/// Marks the facing of each start and goal, be it a piece or not.
void paintFacings(const Surface& surface, const Level& map) {
    if (!map.rules.turns || (!map.facing && !map.goalFacing) || !surface.showsDetail())
        return;
    forEachCell(surface, [&](Position at) {
        const Piece& piece = map.pieceAt(at);
        if (map.goalFacing && (at == map.goal || piece.goal))
            drawFacing(surface.painter, surface.rectOf(at), *map.goalFacing, surface.theme.goal,
                       surface.theme);
        if (map.facing && (at == map.start || piece.start))
            drawFacing(surface.painter, surface.rectOf(at), *map.facing, surface.theme.start, surface.theme);
    });
}

void paintEnds(const Surface& surface, const Picture& picture) {
    const Level& map = *picture.map;
    surface.painter.setRenderHint(QPainter::Antialiasing);
    const QRect floor = picture.floorAround(surface.cells);
    const auto squareFor = [&](Position at, double towardsCorner) {
        QRectF square = surface.noticeable(pointOf(at), 14);
        // It makes room for a piece or the other end on the same cell.
        if (surface.showsNumbers() && (map.cells[at] != map.legend.floor() || map.start == map.goal)) {
            square.setSize(square.size() * 0.58);
            square.translate(surface.cellSize * QPointF(towardsCorner, -0.08));
        }
        return square;
    };
    if (map.borderIsGoal) {
        const double width = std::max(3.0, surface.cellSize * 0.12);
        const QRectF edge = surface.rectOf(floor).adjusted(width / 2, width / 2, -width / 2, -width / 2);
        surface.painter.setBrush(Qt::NoBrush);
        for (const QPen& pen :
             {QPen(QColor(0xFFD54A), width), QPen(QColor(0x1A1F29), width, Qt::DotLine, Qt::FlatCap)}) {
            surface.painter.setPen(pen);
            surface.painter.drawRect(edge);
        }
    }
    if (map.goal && floor.contains(pointOf(*map.goal)))
        drawGoal(surface.painter, squareFor(*map.goal, map.start == map.goal ? 0.5 : -0.08), surface.theme);
    if (map.start && floor.contains(pointOf(*map.start)))
        drawStartFacing(surface.painter, squareFor(*map.start, -0.08), surface.theme,
                        map.rules.turns ? map.facing.value_or('R') : 'R');
    paintFacings(surface, map);
}

void paintUnexplained(const Surface& surface, const Picture& picture) {
    if (!picture.unexplained)
        return;
    surface.painter.setRenderHint(QPainter::Antialiasing);
    for (const Mark& mark : *picture.unexplained) {
        if (surface.cells.contains(pointOf(mark.at)))
            surface.painter.fillRect(surface.rectOf(mark.at), withAlpha(QColor(doubtColour), 90));
    }
    for (const Mark& mark : *picture.unexplained) {
        if (!mark.label.isEmpty() && surface.cells.contains(pointOf(mark.at)) && surface.showsShapes())
            drawQuestionMark(surface.painter, surface.rectOf(mark.at));
    }
}

void paintHero(const Surface& surface, const Picture& picture) {
    if (!picture.hero || picture.routeIsStale ||
        !picture.floorAround(surface.cells).contains(picture.hero->toPoint()))
        return;
    surface.painter.setRenderHint(QPainter::Antialiasing);
    const QRectF square = surface.noticeable(*picture.hero, 16);
    drawHero(surface.painter, square, surface.theme);
    if (picture.facing)
        drawFacing(surface.painter, square, directionLetters[*picture.facing], surface.theme.current,
                   surface.theme);
    if (!surface.showsNumbers())
        return;
    if (const auto gauge = picture.moment.gauge) {
        const QString text = QString::number(*gauge);
        drawBadge(surface.painter,
                  badgeBox(square, Qt::BottomEdge, std::max(11.0, square.height() * 0.32), text), text,
                  *gauge > 0 ? surface.theme.start : surface.theme.hit);
    }
    const std::string& keys = picture.map->legend.keys();
    QRectF slot(square.topLeft() - QPointF(0, square.height() * 0.2), square.size() * 0.45);
    for (int key = 0; key < std::ssize(keys); ++key) {
        for (auto left =
                 (picture.moment.keys >> key & 1) + std::ranges::count(picture.moment.countedKeys, keys[key]);
             left > 0; --left) {
            drawFigure(surface.painter, slot, Look::of(picture.map->legend, keys[key]), surface.theme);
            slot.translate(slot.width() * 0.7, 0);
        }
    }
}

} // namespace

std::span<const Layer> allLayers() {
    static constexpr auto layers = std::to_array<Layer>(
        {paintGround,       paintGhost,   paintGridLines, paintDeadlyCells,  paintFire,   paintHeatLabels,
         paintBeats,        paintPieces,  paintReach,     paintUnexplained,  paintLinks,  paintRoutes,
         paintRaisedPieces, paintChanges, paintEnds,      paintWaitsAndHits, paintGuards, paintSearchMarks,
         paintMarks,        paintHero,    paintBadges});
    return layers;
}

void paintAllLayers(const Surface& surface, const Picture& picture) {
    for (const Layer layer : allLayers()) {
        surface.painter.save();
        layer(surface, picture);
        surface.painter.restore();
    }
}

void paintMiniature(QPainter& painter, QRect box, const Picture& picture, const Theme& theme, int floor) {
    const LevelPointer& map = picture.map;
    const QRect area = areaOfFloor(map->size(), std::min(floor, map->size().floors - 1));
    const QSizeF cells = area.size();
    const double cellSize = wholePixels(std::min(box.width() / cells.width(), box.height() / cells.height()),
                                        painter.device()->devicePixelRatioF());
    const QPoint origin =
        (QRectF(box).center() - QPointF(cells.width(), cells.height()) * cellSize / 2).toPoint();
    const Surface surface{painter, theme, origin - QPointF(area.topLeft()) * cellSize, cellSize, area};
    painter.save();
    painter.fillRect(surface.rectOf(surface.cells).adjusted(-1, -1, 1, 1), theme.wall);
    paintGround(surface, picture);
    paintPieces(surface, picture);
    for (const Guard& guard : map->guards) {
        if (area.contains(pointOf(guard.path.front())))
            painter.fillRect(surface.noticeable(pointOf(guard.path.front()), 2),
                             picture.lookOf(guard.piece).colour(theme));
    }
    for (const auto& [end, colour] : {std::pair{map->start, theme.start}, std::pair{map->goal, theme.goal}}) {
        if (end && area.contains(pointOf(*end)))
            painter.fillRect(surface.noticeable(pointOf(*end), 3), colour);
    }
    painter.restore();
}

} // namespace dunzou::ui
