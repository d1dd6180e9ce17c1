#include "ui/canvas/tool_layer.h"

#include "solver/rules/mechanics/tower_range.h"
#include "ui/render/guard_layer.h"
#include "ui/render/pieces.h"

#include <QPainterPath>

namespace dunzou::ui {
namespace {

/// A dark and a light line, so that one of them shows on any ground.
void outline(const Surface& surface, const QPolygonF& shape, const QColor& colour, Qt::PenStyle style) {
    surface.painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(surface.theme.casing, 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin),
                            QPen(colour, 2, style, Qt::SquareCap, Qt::MiterJoin)}) {
        surface.painter.setPen(pen);
        surface.painter.drawPolygon(shape);
    }
}

/// The cells that a tower covers, with the shadows that walls cast if it needs sight.
void paintCover(const Surface& surface, const Level& map, Position centre, const Tower& tower,
                const QColor& colour) {
    const QPainterPath shape = outlineOf(surface, cellsCovered(map, centre, tower));
    surface.painter.fillPath(shape, withAlpha(colour, 50));
    for (const QPolygonF& edge : shape.toSubpathPolygons())
        outline(surface, edge, colour, Qt::SolidLine);
}

void paintBrush(const Surface& surface, QRectF square, Brush brush, const Legend& legend) {
    surface.painter.save();
    surface.painter.setOpacity(0.6);
    surface.painter.setRenderHint(QPainter::Antialiasing);
    if (brush.type == Brush::Type::Start)
        drawStart(surface.painter, square, surface.theme);
    else if (brush.type == Brush::Type::Goal)
        drawGoal(surface.painter, square, surface.theme);
    else
        drawPiece(surface.painter, square, Look::of(legend, brush.cell), surface.theme);
    surface.painter.restore();
}

void paintCursor(const Surface& surface, const Workspace& workspace, Position at) {
    const Level& map = *workspace.document.shown();
    const Brush brush = workspace.state.brush();
    const bool holdsBrush = workspace.tools.paints();
    const bool holdsTower = holdsBrush && brush.type == Brush::Type::Piece && map.legend[brush.cell].tower;
    const Symbol ranged = holdsTower && !map.pieceAt(at).tower ? brush.cell : map.cells[at];
    if (const auto& tower = map.legend[ranged].tower)
        paintCover(surface, map, at, *tower, Look::of(map.legend, ranged).colour(surface.theme));

    const bool isFree = map.cells[at] == map.legend.floor() && at != map.start && at != map.goal;
    if (holdsBrush && isFree && !workspace.tools.isBusy())
        paintBrush(surface, surface.rectOf(at), brush, map.legend);
    QPolygonF leg;
    for (const Position cell : workspace.tools.tool().preview(at))
        leg << surface.centreOf(pointOf(cell));
    surface.painter.setPen(QPen(surface.theme.ink, 2, Qt::DashLine));
    surface.painter.drawPolyline(leg);

    const QRect footprint = (workspace.tools.footprint(at) | brushArea(at, 1)) & workspace.state.floorArea();
    // Around a small cell the frame stands off, so that it is found and hides nothing.
    const double standOff = surface.showsDetail() ? 0 : 3;
    outline(surface, surface.rectOf(footprint).adjusted(-standOff, -standOff, standOff, standOff),
            surface.theme.ink, Qt::SolidLine);
}

void paintWalkChoices(const Surface& surface, const Walk& walk) {
    surface.painter.setRenderHint(QPainter::Antialiasing);
    const double radius = std::max(2.5, surface.cellSize * 0.13);
    surface.painter.setPen(QPen(surface.theme.casing, 1.5));
    surface.painter.setBrush(surface.theme.route);
    for (const Position at : walk.choices()) {
        if (surface.cells.contains(pointOf(at)))
            surface.painter.drawEllipse(surface.centreOf(pointOf(at)), radius, radius);
    }
    if (const auto aim = walk.aimedAt(); aim && surface.cells.contains(pointOf(*aim)))
        outline(surface, surface.rectOf(*aim), surface.theme.ink, Qt::SolidLine);
}

} // namespace

void paintToolLayer(const Surface& surface, const Workspace& workspace) {
    if (const QRect selection = workspace.state.selection() & surface.cells.adjusted(-1, -1, 1, 1);
        !selection.isEmpty()) {
        surface.painter.fillRect(surface.rectOf(selection), withAlpha(surface.theme.route, 40));
        outline(surface, surface.rectOf(selection), surface.theme.route, Qt::DashLine);
    }
    if (const auto cursor = workspace.state.cursor(); cursor && workspace.tools.tool().usesCursor())
        paintCursor(surface, workspace, *cursor);
    paintWalkChoices(surface, workspace.walk);
}

} // namespace dunzou::ui
