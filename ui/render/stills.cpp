#include "ui/render/stills.h"

#include "solver/io/tiled/tiled_writer.h"
#include "solver/search/routes.h"
#include "ui/render/floor_sheet.h"
#include "ui/render/layers.h"
#include "ui/render/pieces.h"

#include <QBuffer>

namespace dunzou::ui {

namespace {

QByteArray pngOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    return png.data();
}

} // namespace

void drawWithoutDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
#endif
}

TilePictures drawTiles(const Legend& legend) {
    QImage sheet(areaOf(tileSheetSize(legend)).size() * tilePixels, QImage::Format_RGB32);
    sheet.fill(Theme::light().floor);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    TilePictures pictures;
    for (int tile = 0; const Symbol symbol : legend.symbols()) {
        const QRect square(QPoint(tile % tilesInRow, tile / tilesInRow) * tilePixels,
                           QSize(tilePixels, tilePixels));
        painter.setClipRect(square);
        drawPiece(painter, square, Look::of(legend, symbol), Theme::light());
        pictures.tiles << pngOf(sheet.copy(square));
        ++tile;
    }
    painter.end();
    pictures.sheet = pngOf(sheet);
    return pictures;
}

QByteArray drawSample(const LevelPointer& map) {
    constexpr int cellPixels = 40;
    // An end that shares its cell with a piece reaches a little past that cell.
    constexpr int margin = 6;
    Picture picture{.map = map, .terrain = Terrain::shared(map, {})};
    if (const Solution solution = solve(*picture.terrain, {}); solution.status == Status::Solved)
        picture.route = std::make_shared<const DrawnRoute>(picture.terrain, solution.route);

    const FloorSheet sheet(map->size(), {cellPixels, cellPixels});
    QImage image(sheet.sizeWith(cellPixels).toSize() + 2 * QSize(margin, margin), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    sheet.forEachFloor({painter, Theme::light(), {margin, margin}, cellPixels, {}, Surface::Medium::Figure},
                       [&](const Surface& surface) {
                           painter.fillRect(surface.rectOf(surface.cells).adjusted(-1, -1, 1, 1),
                                            withAlpha(surface.theme.ink, 165));
                           paintAllLayers(surface, picture);
                       });
    painter.end();
    return pngOf(image);
}

} // namespace dunzou::ui
