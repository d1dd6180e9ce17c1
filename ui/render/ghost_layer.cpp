#include "ui/render/ghost_layer.h"

#include "ui/render/pieces.h"

namespace dunzou::ui {

void paintGhost(const Surface& surface, const Picture& picture) {
    const Level& map = *picture.map;
    if (!picture.showsGhost || map.size().floors == 1 || !surface.showsDetail())
        return;
    const Position corner = positionOf(surface.cells.topLeft());
    const int floor = map.size().floorOf(corner);
    const Position shift = map.size().originOf(ghostOf(floor, map.size()) - floor);
    for (const Position offset : Positions(sizeOf(surface.cells))) {
        const Position at = corner + offset;
        if (map.cells[at] != map.legend.floor() || map.cells[at + shift] == map.legend.floor())
            continue;
        const Look look = Look::of(map.legend, map.cells[at + shift]);
        surface.stamp(at, look.key() + " ghost", [&](QPainter& painter, QRectF square) {
            const double inset = square.width() * 0.14;
            const QRectF inner = square.adjusted(inset, inset, -inset, -inset);
            if (look.ground != Look::Ground::Wall) {
                painter.setOpacity(0.22);
                drawPiece(painter, inner, look, surface.theme);
                painter.setOpacity(1);
            }
            painter.setPen(QPen(withAlpha(surface.theme.wall, 110), 1, Qt::DashLine));
            painter.setBrush(look.ground == Look::Ground::Wall ? QBrush(withAlpha(surface.theme.wall, 28))
                                                               : QBrush());
            painter.drawRect(inner);
        });
    }
}

} // namespace dunzou::ui
