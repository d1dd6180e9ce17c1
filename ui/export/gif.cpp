
#include "ui/export/gif.h"

#include <QHash>

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <span>

namespace dunzou::ui {
namespace {

/// The index of a pixel that shows the frame before.
constexpr int unchanged = 0;
constexpr std::size_t mostColours = 255;

std::span<const QRgb> lineOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

/// At least one pixel, since a frame cannot be empty.
QRect changedArea(const QImage& frame, const QImage& previous) {
    if (previous.isNull())
        return frame.rect();
    QRect area;
    for (int y = 0; y < frame.height(); ++y) {
        const auto now = lineOf(frame, y);
        const auto before = lineOf(previous, y);
        const auto first = std::ranges::mismatch(now, before).in1;
        if (first == now.end())
            continue;
        const auto end = std::mismatch(now.rbegin(), now.rend(), before.rbegin()).first.base();
        area |= QRect(static_cast<int>(first - now.begin()), y, static_cast<int>(end - first), 1);
    }
    return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
}

int squaredDistance(QRgb a, QRgb b) {
    const auto square = [](int x) { return x * x; };
    return square(qRed(a) - qRed(b)) + square(qGreen(a) - qGreen(b)) + square(qBlue(a) - qBlue(b));
}

struct Palette {
    std::vector<QRgb> colours;
    QHash<QRgb, int> indexOf; ///< From 1, for every colour that was counted.
};

/// Takes the commonest colour, and then always the one whose pixels are furthest off in all. A colour that
/// fills an area gets in exactly, while the few pixels that smooth an edge make do with a near one.
Palette paletteFor(const QHash<QRgb, qint64>& counts) {
    struct Colour {
        QRgb value;
        qint64 count;
        qint64 distance = 1;
        int index = 0;
    };
    std::vector<Colour> all;
    for (auto entry = counts.begin(); entry != counts.end(); ++entry)
        all.push_back({entry.key(), entry.value()});
    // A hash has no fixed order, and the same frames must give the same file.
    std::ranges::sort(all, {}, &Colour::value);
    Palette palette;
    const auto need = [](const Colour& each) {
        constexpr qint64 leastArea = 100;
        constexpr qint64 nearEnough = 3 * 16 * 16;
        return each.index == 0 || each.count >= leastArea || each.distance > nearEnough
                   ? each.count * each.distance
                   : 0;
    };
    while (!all.empty() && palette.colours.size() < mostColours) {
        const Colour neediest = std::ranges::max(all, {}, need);
        if (need(neediest) == 0)
            break;
        const QRgb chosen = neediest.value;
        palette.colours.push_back(chosen);
        for (Colour& each : all) {
            if (const int distance = squaredDistance(each.value, chosen);
                each.index == 0 || distance < each.distance) {
                each.distance = distance;
                each.index = static_cast<int>(palette.colours.size());
            }
        }
    }
    for (const Colour& each : all)
        palette.indexOf[each.value] = each.index;
    return palette;
}

/// Writing into memory fails only for the lack of it.
void require(bool succeeded) {
    if (!succeeded)
        throw std::bad_alloc();
}

void putScreen(GifFileType* file, QSize size) {
    constexpr int bitsPerChannel = 8;
    EGifSetGifVersion(file, true);
    require(EGifPutScreenDesc(file, size.width(), size.height(), bitsPerChannel, 0, nullptr) == GIF_OK);
}

void putLoop(GifFileType* file) {
    constexpr std::string_view application = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> loopForEver{1, 0, 0};
    require(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK);
    require(EGifPutExtensionBlock(file, application.size(), application.data()) == GIF_OK);
    require(EGifPutExtensionBlock(file, loopForEver.size(), loopForEver.data()) == GIF_OK);
    require(EGifPutExtensionTrailer(file) == GIF_OK);
}

void putFrame(GifFileType* file, QRect area, const Palette& palette, std::span<GifPixelType> indices,
              std::chrono::milliseconds shownFor) {
    const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                       .DelayTime = static_cast<int>(shownFor.count() / 10),
                                       .TransparentColor = unchanged};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    require(EGifPutExtension(file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK);

    const int indexBits = GifBitSize(static_cast<int>(palette.colours.size()) + 1);
    std::vector<GifColorType> colours(std::size_t{1} << indexBits);
    std::ranges::transform(palette.colours, colours.begin() + 1, [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject map{
        .ColorCount = 1 << indexBits, .BitsPerPixel = indexBits, .Colors = colours.data()};
    require(EGifPutImageDesc(file, area.left(), area.top(), area.width(), area.height(), false, &map) ==
            GIF_OK);
    require(EGifPutLine(file, indices.data(), static_cast<int>(indices.size())) == GIF_OK);
}

int appendBytes(GifFileType* file, const GifByteType* bytes, int count) {
    static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
    return count;
}

qsizetype compressedSize(QRect area, const Palette& palette, std::span<GifPixelType> indices) {
    QByteArray bytes;
    const auto close = [](GifFileType* file) { EGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> trial(EGifOpen(&bytes, appendBytes, nullptr));
    require(trial != nullptr);
    putScreen(trial.get(), area.size());
    putFrame(trial.get(), area, palette, indices, {});
    return bytes.size();
}

} // namespace

GifWriter::GifWriter(bool loops) : file_(EGifOpen(&bytes_, appendBytes, nullptr)), loops_(loops) {
    require(file_ != nullptr);
}

GifWriter::~GifWriter() {
    EGifCloseFile(file_, nullptr);
}

QByteArray GifWriter::finish() {
    require(EGifCloseFile(std::exchange(file_, nullptr), nullptr) == GIF_OK);
    return bytes_;
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds shownFor) {
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    if (previous_.isNull()) {
        putScreen(file_, image.size());
        if (loops_)
            putLoop(file_);
    }

    const QRect area = changedArea(image, previous_);
    const auto forEachPixel = [&](auto visit) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto now = lineOf(image, y);
            const auto before = previous_.isNull() ? std::span<const QRgb>() : lineOf(previous_, y);
            for (int x = area.left(); x <= area.right(); ++x)
                visit(now[x], before.empty() || before[x] != now[x]);
        }
    };
    QHash<QRgb, qint64> counts;
    forEachPixel([&](QRgb colour, bool hasChanged) {
        if (hasChanged)
            ++counts[colour];
    });
    const Palette palette = paletteFor(counts);
    // Painting an unchanged gap again makes a run of one colour longer, which mostly compresses better.
    std::vector<GifPixelType> plain;
    std::vector<GifPixelType> bridged;
    constexpr QRgb noRun = 0;
    QRgb runColour = noRun;
    std::ptrdiff_t runEnd = 0;
    forEachPixel([&](QRgb colour, bool hasChanged) {
        const auto index = static_cast<GifPixelType>(hasChanged ? palette.indexOf.value(colour) : unchanged);
        plain.push_back(index);
        bridged.push_back(index);
        if (colour != runColour)
            runColour = noRun;
        if (!hasChanged)
            return;
        if (runColour != noRun)
            std::fill(bridged.begin() + runEnd, bridged.end(), index);
        runColour = palette.colours[index - 1] == colour ? colour : noRun;
        runEnd = std::ssize(bridged);
    });
    const bool bridgesPay =
        bridged != plain && compressedSize(area, palette, bridged) < compressedSize(area, palette, plain);
    putFrame(file_, area, palette, bridgesPay ? bridged : plain, shownFor);
    previous_ = image;
}

} // namespace dunzou::ui
