#include "ui/export/page_parts.h"

#include "solver/text/text.h"
#include "ui/render/layers.h"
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

namespace {

constexpr int floorNameHeight = 18;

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

} // namespace

FloorSheet sheetOf(Size map) {
    return {map, {rowNumbersWidth + 10, columnNumbersHeight + floorNameHeight + 4}};
}

int roomBelowSheet(Size map) {
    return map.floors > 1 ? floorNameHeight : 0;
}

void paintSheet(const Surface& first, const Picture& picture, const QFont& numbers) {
    const Size size = picture.map->size();
    sheetOf(size).forEachFloor(first, [&](const Surface& surface) {
        paintAllLayers(surface, picture);
        surface.painter.save();
        surface.painter.setFont(numbers);
        paintFrameAndNumbers(surface);
        const QRectF floor = surface.rectOf(surface.cells);
        if (size.floors > 1)
            surface.painter.drawText(
                QRectF(floor.left(), floor.bottom() + 2, floor.width(), floorNameHeight),
                Qt::AlignHCenter | Qt::TextDontClip,
                Text::tr("floor %1").arg(size.floorOf(positionOf(surface.cells.topLeft()))));
        surface.painter.restore();
    });
}

} // namespace dunzou::ui
