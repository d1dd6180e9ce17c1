#include "ui/render/surface.h"

#include <QCache>

#include <cmath>
#include <cstring>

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

/// Works out each device pixel itself, a band at a time: Qt copies an image several times quicker than it
/// scales one, and a band stays in the cache.
void fillAsPixels(const Surface& surface, const std::array<QRgb, 256>& colours,
                  const Surface::RowCoder& codesOfRow) {
    constexpr int bandHeight = 32;
    const double ratio = surface.painter.device()->devicePixelRatioF();
    const QRectF bounds = surface.rectOf(surface.cells);
    const QSize pixels = (bounds.size() * ratio).toSize().expandedTo({1, 1});
    // Samples fall on multiples of the stride, so that panning does not make the picture shimmer.
    const int stride = static_cast<int>(std::ceil(1 / surface.cellSize));
    const auto sampleAt = [&](int pixel, int first, int last) {
        return std::min(first + static_cast<int>((pixel + 0.5) / (surface.cellSize * ratio)), last) / stride;
    };
    const int firstSample = surface.cells.left() / stride;
    std::vector<int> sampleOfPixel(pixels.width());
    for (int x = 0; x < pixels.width(); ++x)
        sampleOfPixel[x] = sampleAt(x, surface.cells.left(), surface.cells.right()) - firstSample;

    std::vector<std::uint8_t> codes(sampleOfPixel.back() + 1);
    std::vector<QRgb> line(pixels.width());
    QImage band(pixels.width(), bandHeight, QImage::Format_ARGB32_Premultiplied);
    band.setDevicePixelRatio(ratio);
    for (int top = 0, lineRow = -1; top < pixels.height(); top += bandHeight) {
        const int height = std::min(bandHeight, pixels.height() - top);
        for (int y = 0; y < height; ++y) {
            const int row = sampleAt(top + y, surface.cells.top(), surface.cells.bottom()) * stride;
            if (std::exchange(lineRow, row) != row) {
                codesOfRow({row, firstSample * stride}, stride, codes);
                std::ranges::transform(sampleOfPixel, line.begin(),
                                       [&](int sample) { return colours[codes[sample]]; });
            }
            std::memcpy(band.scanLine(y), line.data(), band.bytesPerLine());
        }
        surface.painter.drawImage(bounds.topLeft() + QPointF(0, top / ratio), band,
                                  QRect(0, 0, pixels.width(), height));
    }
}

QImage clearImage(const Surface& surface, int cellsWide) {
    const double ratio = surface.painter.device()->devicePixelRatioF();
    const int side = qRound(surface.cellSize * ratio);
    QImage image(side * cellsWide, side, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(0);
    return image;
}

} // namespace

void Surface::fillCells(const std::array<QRgb, 256>& colours, const RowCoder& codesOfRow) const {
    if (medium == Medium::Figure)
        fillAsShapes(*this, colours, codesOfRow);
    else
        fillAsPixels(*this, colours, codesOfRow);
}

QImage Surface::rowStrip() const {
    return clearImage(*this, cells.width());
}

void Surface::drawStrip(int row, const QImage& strip) const {
    painter.drawImage(rectOf(Position{row, cells.left()}).topLeft(), strip);
}

QImage Surface::sprite(const QString& key, const Drawing& draw) const {
    constexpr qsizetype cacheBytes = 32 << 20;
    using Key = std::pair<QString, std::pair<double, double>>;
    static QCache<Key, QImage> cache(cacheBytes);
    const Key fullKey{key, {theme.isDark ? -cellSize : cellSize, painter.device()->devicePixelRatioF()}};
    if (const QImage* cached = cache.object(fullKey))
        return *cached;
    QImage image = clearImage(*this, 1);
    {
        QPainter spritePainter(&image);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        draw(spritePainter, {QPointF(), image.deviceIndependentSize()});
    }
    cache.insert(fullKey, new QImage(image), image.sizeInBytes());
    return image;
}

void Surface::stamp(Position at, const QString& key, const Drawing& draw, QPointF shiftInCells) const {
    const QRectF square = rectOf(at).translated(shiftInCells * cellSize);
    if (medium == Medium::Screen) {
        painter.drawImage(square.topLeft(), sprite(key, draw));
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, square);
    painter.restore();
}

double wholePixels(double cellSize, double devicePixelRatio) {
    return cellSize < Surface::smallestShape ? cellSize
                                             : std::floor(cellSize * devicePixelRatio) / devicePixelRatio;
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
