#include "solver/io/pictures/png.h"

#include <QtEndian>

#include <zlib.h>

namespace dunzou {
namespace {

QByteArray bigEndian(std::uint32_t value) {
    QByteArray bytes(4, '\0');
    qToBigEndian(value, bytes.data());
    return bytes;
}

QByteArray chunkOf(const QByteArray& type, const QByteArray& data) {
    const QByteArray body = type + data;
    const uLong check =
        crc32(0, reinterpret_cast<const Bytef*>(body.constData()), static_cast<uInt>(body.size()));
    return bigEndian(static_cast<std::uint32_t>(data.size())) + body +
           bigEndian(static_cast<std::uint32_t>(check));
}

} // namespace

QByteArray pngOf(const Grid<Colour>& pixels) {
    QByteArray lines;
    // Each line opens with a zero, for "no filter", which is the colour's own first byte.
    for (const Position at : pixels.positions())
        lines += bigEndian(pixels[at]).mid(at.column == 0 ? 0 : 1);
    const QByteArray eightBitColour("\x08\x02\0\0\0", 5);
    // qCompress puts the length before the zlib stream.
    return "\x89PNG\r\n\x1A\n" +
           chunkOf("IHDR", bigEndian(pixels.columns()) + bigEndian(pixels.rows()) + eightBitColour) +
           chunkOf("IDAT", qCompress(lines).mid(4)) + chunkOf("IEND", {});
}

} // namespace dunzou
