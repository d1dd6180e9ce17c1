// Follows the GIF89a specification, whose names for the blocks are used here.

#include "ui/export/gif.h"

#include <QHash>

#include <algorithm>
#include <bit>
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

/// Lempel-Ziv-Welch, with codes that grow from one bit more than an index has to twelve.
QByteArray compressed(std::span<const std::uint8_t> indices, int indexBits) {
    constexpr int mostCodes = 4096;
    const int clear = 1 << indexBits;
    const int end = clear + 1;
    std::vector<std::uint16_t> extensions(mostCodes << indexBits); // By code and next index; 0 for none.
    int nextCode = end + 1;
    QByteArray bytes;
    std::uint32_t pending = 0;
    int pendingBits = 0;
    const auto put = [&](int code) {
        pending |= static_cast<std::uint32_t>(code) << pendingBits;
        for (pendingBits += static_cast<int>(std::bit_width(static_cast<unsigned>(nextCode - 1)));
             pendingBits >= 8; pendingBits -= 8, pending >>= 8)
            bytes += static_cast<char>(pending);
    };

    put(clear);
    int run = indices.front();
    for (const std::uint8_t index : indices.subspan(1)) {
        std::uint16_t& longer = extensions[run << indexBits | index];
        if (longer != 0) {
            run = longer;
            continue;
        }
        put(std::exchange(run, index));
        if (nextCode < mostCodes) {
            longer = static_cast<std::uint16_t>(nextCode++);
        } else {
            put(clear);
            std::ranges::fill(extensions, 0);
            nextCode = end + 1;
        }
    }
    put(run);
    // A reader makes an entry for that code too, which may widen the last.
    nextCode = std::min(nextCode + 1, mostCodes);
    put(end);
    return pendingBits > 0 ? bytes + static_cast<char>(pending) : bytes;
}

} // namespace

void GifWriter::addWord(int word) {
    bytes_.append(static_cast<char>(word)).append(static_cast<char>(word >> 8));
}

void GifWriter::add(const QImage& frame, std::chrono::milliseconds shownFor) {
    using namespace std::string_view_literals;
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    if (previous_.isNull()) {
        bytes_ = "GIF89a";
        addWord(image.width());
        addWord(image.height());
        bytes_ += QByteArrayView("\x70\0\0"sv); // Full colour depth, and no global colour table.
        bytes_ += QByteArrayView("\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0"sv); // Loop for ever.
    }

    const QRect area = changedArea(image, previous_);
    const auto forEachPixel = [&](auto visit) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            const auto now = lineOf(image, y);
            const auto before = previous_.isNull() ? std::span<const QRgb>() : lineOf(previous_, y);
            for (int x = area.left(); x <= area.right(); ++x)
                visit(before.empty() || before[x] != now[x] ? std::optional(now[x]) : std::nullopt);
        }
    };
    QHash<QRgb, qint64> counts;
    forEachPixel([&](std::optional<QRgb> colour) {
        if (colour)
            ++counts[*colour];
    });
    Palette palette = paletteFor(counts);
    std::vector<std::uint8_t> indices;
    forEachPixel([&](std::optional<QRgb> colour) {
        indices.push_back(static_cast<std::uint8_t>(colour ? palette.indexOf.value(*colour) : unchanged));
    });

    bytes_ += "\x21\xF9\x04\x05"; // Graphic control: the frame stays under the next, and has a clear index.
    addWord(static_cast<int>(shownFor.count() / 10));
    bytes_.append(char{unchanged}).append('\0').append(','); // The image descriptor follows.
    for (const int word : {area.left(), area.top(), area.width(), area.height()})
        addWord(word);
    const int indexBits = std::max(static_cast<int>(std::bit_width(palette.colours.size())), 2);
    bytes_ += static_cast<char>(0x80 | (indexBits - 1)); // A local colour table, and its size.
    palette.colours.insert(palette.colours.begin(), qRgb(255, 255, 255));
    palette.colours.resize(std::size_t{1} << indexBits);
    for (const QRgb colour : palette.colours)
        bytes_.append(static_cast<char>(qRed(colour)))
            .append(static_cast<char>(qGreen(colour)))
            .append(static_cast<char>(qBlue(colour)));

    bytes_ += static_cast<char>(indexBits);
    const QByteArray data = compressed(indices, indexBits);
    for (qsizetype first = 0; first < data.size(); first += 255) {
        const QByteArray block = data.mid(first, 255);
        bytes_.append(static_cast<char>(block.size())).append(block);
    }
    bytes_ += '\0';
    previous_ = image;
}

} // namespace dunzou::ui
