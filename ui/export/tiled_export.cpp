#include "ui/export/tiled_export.h"

#include "solver/io/pictures/plain_pictures.h"
#include "ui/render/pieces.h"

#include <QBuffer>

namespace dunzou::ui {

QByteArray drawnTileSheet(const Legend& legend) {
    QImage sheet(areaOf(tileSheetSize(legend)).size() * tilePixels, QImage::Format_RGB32);
    sheet.fill(Theme::light().floor);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int tile = 0; const auto& [symbol, piece] : legend.pieces()) {
        const QRect square(QPoint(tile % tilesInRow, tile / tilesInRow) * tilePixels,
                           QSize(tilePixels, tilePixels));
        painter.setClipRect(square);
        drawPiece(painter, square, Look::of(legend, symbol), Theme::light());
        ++tile;
    }
    painter.end();
    QBuffer png;
    sheet.save(&png, "png");
    return png.data();
}

void writeTiledMap(const LevelPointer& map, const RoutePointer& route, Format format,
                   const Destination& destination) {
    Layout layout{.tiled = {.sheet = drawnTileSheet(map->legend)}};
    if (route)
        layout.tiled.route = route->timeline().route().path;
    writeMapFile(destination, {map}, format, layout);
}

} // namespace dunzou::ui
