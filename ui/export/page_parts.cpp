#include "ui/export/page_parts.h"

#include "ui/render/numbering.h"

namespace dunzou::ui {

QFont fontOf(int pixels, bool bold) {
    QFont font;
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

void paintFrameAndNumbers(const Surface& surface) {
    const QRectF map = surface.rectOf(surface.cells);
    surface.painter.setPen(withAlpha(surface.theme.ink, 165));
    surface.painter.setBrush(Qt::NoBrush);
    surface.painter.drawRect(map.adjusted(-0.5, -0.5, 0.5, 0.5));
    const QRectF above(map.left(), map.top() - columnNumbersHeight, map.width(), columnNumbersHeight);
    const QRectF beside(map.left() - rowNumbersWidth, map.top(), rowNumbersWidth, map.height());
    Numbering{Qt::Horizontal, above, map.left(), surface.cellSize, surface.cells.width()}.paint(
        surface.painter);
    Numbering{Qt::Vertical, beside, map.top(), surface.cellSize, surface.cells.height()}.paint(
        surface.painter);
}

} // namespace dunzou::ui
