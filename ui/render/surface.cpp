#include "ui/render/surface.h"

#include <QPixmapCache>

#include <cmath>

namespace dunzou::ui {
namespace {

void fillAsShapes(const Surface& surface, const std::array<QRgb, 256>& colours,
                  const Surface::RowCoder& codesOfRow) {
    std::vector<std::uint8_t> codes(surface.cells.width());
    for (int row = surface.cells.top(); row <= surface.cells.bottom(); ++row) {
        codesOfRow({row, surface.cells.left()}, 1, codes);
        for (auto run = codes.begin(); run != codes.end();) {
            const auto end = std::find_if(run, codes.end(), [&](std::uint8_t code) { return code != *run; });
            const QRect area(surface.cells.left() + static_cast<int>(run - codes.begin()), row,
                             static_cast<int>(end - run), 1);
            if (qAlpha(colours[*run]) > 0)
                surface.painter.fillRect(surface.rectOf(area),
                                         QColor::fromRgba(qUnpremultiply(colours[*run])));
            run = end;
        }
    }
}

} // namespace

bool Surface::showsShapes() const {
    constexpr int mostSprites = 12'000;
    return cellSize >= 7 && (medium == Medium::Figure || cells.width() * cells.height() <= mostSprites);
}

void Surface::fillCells(const std::array<QRgb, 256>& colours, const RowCoder& codesOfRow) const {
    if (medium == Medium::Figure) {
        fillAsShapes(*this, colours, codesOfRow);
        return;
    }
    // Samples fall on multiples of the stride, so that panning does not make the picture shimmer.
    const int stride = static_cast<int>(std::ceil(1 / cellSize));
    const QRect samples(cells.topLeft() - QPoint(cells.left() % stride, cells.top() % stride),
                        cells.bottomRight());
    QImage image((samples.width() - 1) / stride + 1, (samples.height() - 1) / stride + 1,
                 QImage::Format_ARGB32_Premultiplied);
    std::vector<std::uint8_t> codes(image.width());
    for (int y = 0; y < image.height(); ++y) {
        codesOfRow({samples.top() + y * stride, samples.left()}, stride, codes);
        std::ranges::transform(codes, reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [&](std::uint8_t code) { return colours[code]; });
    }
    painter.drawImage(rectOf(samples), image);
}

QPixmap Surface::sprite(const QString& key, const Drawing& draw) const {
    const double ratio = painter.device()->devicePixelRatioF();
    const int side = qRound(cellSize * ratio);
    const QString fullKey =
        key + (theme.isDark ? u'd' : u'l') + QString::number(side * 1000 + qRound(ratio * 100));
    QPixmap pixmap;
    if (QPixmapCache::find(fullKey, &pixmap))
        return pixmap;
    pixmap = QPixmap(side, side);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    {
        QPainter spritePainter(&pixmap);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        draw(spritePainter, {0, 0, side / ratio, side / ratio});
    }
    QPixmapCache::insert(fullKey, pixmap);
    return pixmap;
}

void Surface::stamp(Position at, const QString& key, const Drawing& draw, QPointF shiftInCells) const {
    const QRectF square = rectOf(at).translated(shiftInCells * cellSize);
    if (medium == Medium::Screen) {
        painter.drawPixmap(square.topLeft(), sprite(key, draw));
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, square);
    painter.restore();
}

void drawFitted(QPainter& painter, QRectF box, const QString& text, double height, bool bold) {
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(std::max(qRound(height), 1));
    if (const double width = QFontMetricsF(font).horizontalAdvance(text); width > box.width())
        font.setPixelSize(std::max(static_cast<int>(font.pixelSize() * box.width() / width), 1));
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    // Centred on the capitals, which is what the eye takes for the middle of digits and letters.
    painter.drawText(box.center() + QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2, text);
}

} // namespace dunzou::ui
