#include "ui/canvas/tool_layer.h"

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

void paintRange(const Surface& surface, Position centre, const TowerKind& kind, const QColor& colour) {
    QPolygonF left;
    QPolygonF right;
    for (int offset = -kind.range; offset <= kind.range; ++offset) {
        const int reach = kind.range - std::abs(offset);
        const QRect cells = areaOf({1, 2 * reach + 1}, centre + Position{offset, -reach}) & surface.cells;
        if (cells.isEmpty())
            continue;
        const QRectF row = surface.rectOf(cells);
        surface.painter.fillRect(row, withAlpha(colour, 50));
        left << row.topLeft() << row.bottomLeft();
        right << row.topRight() << row.bottomRight();
    }
    std::ranges::reverse(left);
    outline(surface, right + left, surface.theme.isDark ? colour.lighter(170) : colour, Qt::SolidLine);
}

void paintBrush(const Surface& surface, QRectF square, Brush brush) {
    surface.painter.save();
    surface.painter.setOpacity(0.6);
    surface.painter.setRenderHint(QPainter::Antialiasing);
    if (brush.type == Brush::Type::Start)
        drawStart(surface.painter, square, surface.theme);
    else if (brush.type == Brush::Type::Goal)
        drawGoal(surface.painter, square, surface.theme);
    else
        drawPiece(surface.painter, square, brush.cell, surface.theme);
    surface.painter.restore();
}

void paintCursor(const Surface& surface, const Workspace& workspace, Position at) {
    const Map& map = *workspace.document.shown();
    const Brush brush = workspace.state.brush();
    const bool holdsBrush = workspace.tools.paints();
    const Cell ranged =
        holdsBrush && isTower(brush.cell) && !isTower(map.cells[at]) ? brush.cell : map.cells[at];
    if (isTower(ranged) && map.rules.towers[kindOf(ranged)])
        paintRange(surface, at, *map.rules.towers[kindOf(ranged)], surface.theme.colourOf(ranged));

    const bool isFree = map.cells[at] == Cell::Floor && at != map.start && at != map.goal;
    if (holdsBrush && isFree && !workspace.tools.isBusy())
        paintBrush(surface, surface.rectOf(at), brush);
    const QRect footprint = (workspace.tools.footprint(at) | brushArea(at, 1)) & areaOf(map.size());
    outline(surface, surface.rectOf(footprint), surface.theme.ink, Qt::SolidLine);
}

} // namespace

void paintToolLayer(const Surface& surface, const Workspace& workspace) {
    if (const QRect selection = workspace.state.selection() & surface.cells.adjusted(-1, -1, 1, 1);
        !selection.isEmpty()) {
        surface.painter.fillRect(surface.rectOf(selection), withAlpha(surface.theme.route, 40));
        outline(surface, surface.rectOf(selection), surface.theme.route, Qt::DashLine);
    }
    if (const auto cursor = workspace.state.cursor(); cursor && workspace.tools.active() != ToolId::Walk)
        paintCursor(surface, workspace, *cursor);
}

} // namespace dunzou::ui
