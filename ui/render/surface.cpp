#include "ui/render/surface.h"

#include <QCache>

#include <cmath>
#include <cstring>

namespace dunzou::ui {
namespace {

/// Multiplies each channel by `share` / 255.
QRgb scaled(QRgb colour, unsigned share) {
    constexpr QRgb twoChannels = 0x00FF00FF;
    const auto scale = [=](QRgb channels) {
        const QRgb product = (channels & twoChannels) * share + 0x00800080;
        return (product + (product >> 8 & twoChannels)) >> 8 & twoChannels;
    };
    return scale(colour) | scale(colour >> 8) << 8;
}

QRgb laidOver(QRgb below, QRgb above) {
    return above + scaled(below, 255 - qAlpha(above));
}

/// The colours that coats give a row of samples between them.
class Mixer {
public:
    Mixer(std::span<const Coat> coats, QRgb ground, std::size_t samples) : coats_(coats), codes_(samples) {
        std::ranges::transform(coats.front().colours, firstColours_.begin(),
                               [=](QRgb colour) { return laidOver(ground, colour); });
        for (const Coat& coat : coats)
            isSeeThrough_.push_back(
                std::ranges::any_of(coat.colours, [](QRgb colour) { return qAlpha(colour) % 255 != 0; }));
    }

    void mix(Position first, int stride, QRgb* into) {
        for (std::size_t i = 0; i < coats_.size(); ++i) {
            coats_[i].codesOfRow(first, stride, codes_);
            const auto lay = [&](auto over) {
                std::transform(codes_.begin(), codes_.end(), into, into, over);
            };
            const QRgb* const colours = (i == 0 ? firstColours_ : coats_[i].colours).data();
            if (i == 0) {
                lay([=](std::uint8_t code, QRgb) { return colours[code]; });
            } else if (isSeeThrough_[i]) {
                lay([=](std::uint8_t code, QRgb below) { return laidOver(below, colours[code]); });
            } else {
                // A clear colour is 0, and only then is the mask all ones.
                lay([=](std::uint8_t code, QRgb below) {
                    return colours[code] | (below & ((colours[code] >> 31) - 1));
                });
            }
        }
    }

private:
    std::span<const Coat> coats_;
    std::array<QRgb, 256> firstColours_{};
    std::vector<bool> isSeeThrough_;
    std::vector<std::uint8_t> codes_;
};

void fillAsShapes(const Surface& surface, const Coat& coat) {
    const auto& [colours, codesOfRow] = coat;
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
void fillAsPixels(const Surface& surface, std::span<const Coat> coats, QRgb ground) {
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

    std::vector<QRgb> samples(sampleOfPixel.back() + 1);
    Mixer mixer(coats, ground, samples.size());
    std::vector<QRgb> line(pixels.width());
    QImage band(pixels.width(), bandHeight,
                qAlpha(ground) == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    band.setDevicePixelRatio(ratio);
    for (int top = 0, lineRow = -1; top < pixels.height(); top += bandHeight) {
        const int height = std::min(bandHeight, pixels.height() - top);
        for (int y = 0; y < height; ++y) {
            const int row = sampleAt(top + y, surface.cells.top(), surface.cells.bottom()) * stride;
            if (std::exchange(lineRow, row) != row) {
                mixer.mix({row, firstSample * stride}, stride, samples.data());
                std::ranges::transform(sampleOfPixel, line.begin(),
                                       [&](int sample) { return samples[sample]; });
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

/// Puts the sprite in a strip's cell.
void copyInto(QImage& strip, int cell, const QImage& sprite) {
    const qsizetype spriteBytes = sprite.bytesPerLine();
    const qsizetype lineBytes = strip.bytesPerLine();
    const uchar* const from = sprite.constBits();
    uchar* const to = strip.bits() + cell * spriteBytes;
    for (int y = 0, height = sprite.height(); y < height; ++y)
        std::memcpy(to + y * lineBytes, from + y * spriteBytes, spriteBytes);
}

} // namespace

Coat Coat::fadedTo(double opacity) && {
    for (QRgb& colour : colours)
        colour = scaled(colour, qRound(opacity * 255));
    return std::move(*this);
}

void Surface::fillCells(std::span<const Coat> coats, QRgb ground) const {
    if (medium == Medium::Screen && !coats.empty())
        return fillAsPixels(*this, coats, ground);
    if (ground != 0)
        painter.fillRect(rectOf(cells), QColor::fromRgba(qUnpremultiply(ground)));
    for (const Coat& coat : coats)
        fillAsShapes(*this, coat);
}

QImage Surface::rowStrip() const {
    return clearImage(*this, cells.width());
}

void Surface::drawStrip(int row, const QImage& strip) const {
    painter.drawImage(rectOf(Position{row, cells.left()}).topLeft(), strip);
}

QImage Surface::sprite(const QString& key, const Drawing& draw) const {
    constexpr qsizetype cacheBytes = 32 << 20;
    using Key = std::pair<std::pair<QString, const Theme*>, std::pair<double, double>>;
    static QCache<Key, QImage> cache(cacheBytes);
    const Key fullKey{{key, &theme}, {cellSize, painter.device()->devicePixelRatioF()}};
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

void Surface::stamp(Position at, const QString& key, const Drawing& draw) const {
    const QRectF square = rectOf(at);
    if (medium == Medium::Screen) {
        painter.drawImage(square.topLeft(), sprite(key, draw));
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    draw(painter, square);
    painter.restore();
}

void Surface::stampCells(const Stamps& stamps) const {
    std::vector<Stamps::Code> codes(cells.width());
    std::vector<std::uint16_t> placeOfSprite(std::size_t{1} << 16);
    std::vector<QImage> sprites(1);
    const auto spriteOf = [&](Stamps::Code code) -> const QImage& {
        if (placeOfSprite[code] == 0) {
            const auto [key, draw] = stamps.drawingOf(code);
            placeOfSprite[code] = static_cast<std::uint16_t>(sprites.size());
            sprites.push_back(sprite(key, draw));
        }
        return sprites[placeOfSprite[code]];
    };
    QImage strip = hasSprites() ? rowStrip() : QImage();
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        std::ranges::fill(codes, 0);
        stamps.codesOfRow({row, cells.left()}, codes);
        // A strip pays only where many cells of the row have a sprite.
        const bool usesStrip = hasSprites() && 8 * std::ranges::count(codes, 0) < 7 * std::ssize(codes);
        if (usesStrip)
            strip.fill(0);
        for (int i = 0; i < cells.width(); ++i) {
            if (codes[i] == 0)
                continue;
            if (const Position at{row, cells.left() + i}; usesStrip) {
                copyInto(strip, i, spriteOf(codes[i]));
            } else if (hasSprites()) {
                painter.drawImage(rectOf(at).topLeft(), spriteOf(codes[i]));
            } else {
                const auto [key, draw] = stamps.drawingOf(codes[i]);
                stamp(at, key, draw);
            }
        }
        if (usesStrip)
            drawStrip(row, strip);
    }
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
