#include "ui/render/hazard_layer.h"

#include "solver/rules/mechanics/deadly_towers.h"
#include "solver/rules/mechanics/fire.h"
#include "ui/render/rim.h"
#include "ui/render/shapes.h"

namespace dunzou::ui {
namespace {

/// `codeOf(cell, stride)` picks one of the colours.
template <class CodeOf>
Coat coatByCell(const std::array<QRgb, 256>& colours, CodeOf codeOf) {
    return {colours, [=](Position at, int stride, std::span<std::uint8_t> codes) {
                for (std::uint8_t& code : codes) {
                    code = static_cast<std::uint8_t>(codeOf(at, stride));
                    at.column += stride;
                }
            }};
}

/// `draw(painter, square, code)` draws what `codeOf(cell)` stands for.
template <class CodeOf, class Draw>
Stamps stampsByCell(const QString& name, CodeOf codeOf, Draw draw) {
    return {[=](Position at, std::span<Stamps::Code> codes) {
                for (Stamps::Code& code : codes) {
                    code = static_cast<Stamps::Code>(codeOf(at));
                    ++at.column;
                }
            },
            [=](Stamps::Code code) -> std::pair<QString, Drawing> {
                return {name + QString::number(code),
                        [=](QPainter& painter, QRectF square) { draw(painter, square, code); }};
            }};
}

void drawHatch(QPainter& painter, QRectF square, const QColor& colour) {
    painter.setPen(QPen(colour, std::max(1.0, square.width() / 28), Qt::SolidLine, Qt::FlatCap));
    const int lines = square.width() < Surface::smallestDetail ? 1 : square.width() < 30 ? 2 : 3;
    for (int line = 0; line < lines; ++line) {
        const double along = square.width() * (line + 0.5) / lines;
        painter.drawLine(square.topLeft() + QPointF(along, 0), square.topLeft() + QPointF(0, along));
        painter.drawLine(square.topRight() + QPointF(0, along), square.bottomLeft() + QPointF(along, 0));
    }
}

enum Burning { Cold, Burns, Catches };

Burning burningOf(const Fire& fire, Position at, std::int64_t now) {
    const auto catches = fire.secondAt(at);
    return !catches || *catches > now ? Cold : *catches < now ? Burns : Catches;
}

/// Null unless some fire has spread by now.
const Fire* spreadFireOf(const Picture& picture) {
    return picture.terrain && !picture.routeIsStale && picture.moment.second > 0
               ? picture.terrain->find<Fire>()
               : nullptr;
}

/// The flames stand on the cell's lower edge, so that the heatmap and its number show above them.
void drawFlames(QPainter& painter, QRectF square, Burning burning, const Theme& theme) {
    const double height = square.height() * (square.height() < Surface::smallestDetail ? 0.7
                                             : burning == Catches                      ? 0.5
                                                                                       : 0.3);
    const int count = square.width() < 20 ? 1 : 2;
    const double width = square.width() / count;
    const QPainterPath tongues =
        shapes::polygon({{4, 100}, {0, 45}, {22, 62}, {46, 0}, {68, 54}, {92, 28}, {96, 100}});
    const QPainterPath core = shapes::polygon({{28, 100}, {48, 48}, {70, 100}});
    for (int flame = 0; flame < count; ++flame) {
        const QTransform placed(width / shapes::unit, 0, 0, height / shapes::unit,
                                square.left() + flame * width, square.bottom() - height);
        painter.fillPath(placed.map(tongues), theme.fire);
        painter.fillPath(placed.map(core), QColor(0xFFD54A));
    }
}

} // namespace

void paintDeadlyCells(const Surface& surface, const Picture& picture) {
    const Terrain* const terrain = picture.terrain.get();
    const auto* const steady = terrain != nullptr ? terrain->find<DeadlyTowers>() : nullptr;
    if (steady == nullptr && (terrain == nullptr || terrain->sentries() == nullptr))
        return;
    const auto isDeadly = [&](Position at, int /*stride*/ = 1) {
        return ((steady != nullptr && steady->cover().contains(at)) ||
                isWatchedInSecond(*terrain, at, picture.moment.nearestSecond)) &&
               !picture.map->pieceAt(at).wall;
    };
    const QColor& red = surface.theme.hit;
    surface.painter.setOpacity(picture.routeIsStale ? staleOpacity : 1);
    if (surface.showsShapes())
        surface.stampCells(
            stampsByCell("deadly", isDeadly, [&](QPainter& painter, QRectF square, int /*code*/) {
                drawHatch(painter, square, withAlpha(red, 190));
            }));
    else
        surface.fillCells(coatByCell({0, mixed(surface.theme.floor, red, 0.5).rgb()}, isDeadly));
}

void paintFire(const Surface& surface, const Picture& picture) {
    const Fire* const fire = spreadFireOf(picture);
    if (fire == nullptr || !surface.showsShapes())
        return;
    surface.stampCells(stampsByCell(
        "flames",
        [&](Position at) {
            return picture.map->pieceAt(at).fire ? Cold : burningOf(*fire, at, picture.moment.second);
        },
        [&](QPainter& painter, QRectF square, int burning) {
            drawFlames(painter, square, static_cast<Burning>(burning), surface.theme);
        }));
}

std::optional<Coat> farFireCoat(const Surface& surface, const Picture& picture) {
    const Fire* const fire = spreadFireOf(picture);
    if (fire == nullptr || surface.showsShapes())
        return std::nullopt;
    return coatByCell(
        {0, mixed(surface.theme.floor, surface.theme.fire, 0.6).rgb(), surface.theme.fire.rgb()},
        [fire, now = picture.moment.second](Position at, int /*stride*/) {
            return burningOf(*fire, at, now);
        });
}

void paintReach(const Surface& surface, const Picture& picture) {
    if (!picture.reachable)
        return;
    const QRect floor = picture.floorAround(surface.cells);
    const auto isReached = [&](Position at) {
        return floor.contains(pointOf(at)) && picture.reachable->contains(at);
    };
    const QColor& colour = surface.theme.reach;
    surface.painter.setOpacity(picture.routeIsStale ? staleOpacity : 1);
    if (surface.showsShapes()) {
        const double width = std::max(1.0, std::round(surface.cellSize / 12));
        surface.stampCells(stampsByCell(
            "reach", [&](Position at) { return isReached(at) ? rimOf(at, isReached) : Rim(); },
            [&](QPainter& painter, QRectF square, int rim) {
                drawRim(painter, square, static_cast<Rim>(rim), colour, width, width);
            }));
        return;
    }
    surface.fillCells(coatByCell({0, colour.rgb()}, [&](Position at, int stride) {
        return isReached(at) && !std::ranges::all_of(fourWays, [&](Position way) {
                   return isReached({at.row + way.row * stride, at.column + way.column * stride});
               });
    }));
}

} // namespace dunzou::ui
