#include "solver/io/tiled/layer_data.h"

#include "solver/text/text.h"

#include <QtEndian>

#include <charconv>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace dunzou {
namespace {

using Tiles = std::vector<std::uint32_t>;

constexpr std::string_view blanks = " \t\n\r";

/// Stops one past `count`, which is enough to refuse it.
Tiles fromCsv(const Element& data, std::size_t count) {
    Tiles tiles;
    std::string_view rest = data.text;
    const auto skipBlanks = [&] {
        rest.remove_prefix(std::min(rest.find_first_not_of(blanks), rest.size()));
    };
    for (skipBlanks(); !rest.empty() && tiles.size() <= count; skipBlanks()) {
        const auto [end, error] =
            std::from_chars(rest.data(), rest.data() + rest.size(), tiles.emplace_back());
        rest.remove_prefix(end - rest.data());
        skipBlanks();
        if (error != std::errc() || !(rest.empty() || rest.starts_with(',')))
            throw Diagnostic{data.place,
                             Text::tr("tile %1 of this layer is not a tile's number").arg(tiles.size())};
        rest.remove_prefix(rest.empty() ? 0 : 1);
    }
    return tiles;
}

/// Likewise stops just past `mostBytes`, so that a small file cannot fill the memory.
QByteArray inflated(const QByteArray& packed, std::size_t mostBytes, Place place) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    constexpr qsizetype bestRatio = 1032;
    QByteArray bytes(std::min(static_cast<qsizetype>(mostBytes) + 4, bestRatio * packed.size()),
                     Qt::Uninitialized);
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK)
        throw std::bad_alloc();
    const int outcome = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (outcome != Z_STREAM_END && stream.total_out <= mostBytes)
        throw Diagnostic{place, Text::tr("the compressed data is damaged or cut off")};
    bytes.resize(static_cast<qsizetype>(stream.total_out));
    return bytes;
}

QByteArray fromZstandard(const QByteArray& packed, std::size_t mostBytes, Place place) {
    QByteArray bytes(static_cast<qsizetype>(mostBytes) + 4, Qt::Uninitialized);
    const std::size_t length = ZSTD_decompress(bytes.data(), bytes.size(), packed.constData(), packed.size());
    // The caller refuses the excess by its size, as it does for zlib.
    if (ZSTD_getErrorCode(length) == ZSTD_error_dstSize_tooSmall)
        return bytes.fill('\0');
    if (ZSTD_isError(length) != 0)
        throw Diagnostic{place, Text::tr("the compressed data is damaged or cut off")};
    bytes.resize(static_cast<qsizetype>(length));
    return bytes;
}

Tiles fromBase64(const Element& data, const QString& compression, std::size_t count) {
    QByteArray letters = QByteArray::fromStdString(data.text);
    letters.removeIf([](char letter) { return blanks.find(letter) != blanks.npos; });
    const auto decoded =
        QByteArray::fromBase64Encoding(std::move(letters), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded)
        throw Diagnostic{data.place, Text::tr("the base64 data is damaged or cut off")};
    if (!compression.isEmpty() && compression != "zlib" && compression != "gzip" && compression != "zstd")
        throw Diagnostic{data.place, Text::tr("the compression '%1' is unknown").arg(compression)};
    const QByteArray bytes =
        compression.isEmpty()
            ? *decoded
            : (compression == "zstd" ? fromZstandard : inflated)(*decoded, 4 * count, data.place);
    if (bytes.size() % 4 != 0)
        throw Diagnostic{data.place, Text::tr("the base64 data is damaged or cut off")};
    Tiles tiles(bytes.size() / 4);
    qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(tiles), tiles.data());
    return tiles;
}

/// `format` says how `data` is encoded.
Grid<std::uint32_t> decode(const Element& data, const Element& format, Size size, CellBudget& budget) {
    budget.spend(static_cast<std::int64_t>(size.area()), data.place);
    const QString encoding = format.string("encoding");
    if (!encoding.isEmpty() && encoding != "csv" && encoding != "base64")
        throw Diagnostic{format.place, Text::tr("the encoding '%1' is unknown").arg(encoding)};
    Tiles tiles = !data.tiles.empty() || encoding.isEmpty() ? data.tiles
                  : encoding == "csv" ? fromCsv(data, size.area())
                                      : fromBase64(data, format.string("compression"), size.area());
    if (tiles.size() > size.area())
        throw Diagnostic{data.place, Text::tr("more tiles than the %1 of this layer").arg(Text::of(size))};
    if (tiles.size() < size.area())
        throw Diagnostic{
            data.place,
            Text::tr("%1 where %2 are expected").arg(Text::cells(std::ssize(tiles))).arg(size.area())};
    return {size, std::move(tiles)};
}

TiledLayer::Chunk readChunk(const Element& frame, const Element& data, const Element& format, QSize fallback,
                            CellBudget& budget) {
    constexpr int farthest = 1 << 28;
    const auto integer = [&](const char* key, int least, int most, int otherwise) {
        return static_cast<int>(frame.integer(key, least, most, otherwise));
    };
    const Size size{integer("height", 0, maxMapSide, fallback.height()),
                    integer("width", 0, maxMapSide, fallback.width())};
    return {{integer("x", -farthest, farthest, 0), integer("y", -farthest, farthest, 0)},
            decode(data, format, size, budget)};
}

} // namespace

std::vector<TiledLayer::Chunk> readChunks(const Element& layer, QSize mapSize, CellBudget& budget) {
    // JSON has no element for the data.
    const Element& data = layer.child("data") != nullptr ? *layer.child("data") : layer;
    std::vector<TiledLayer::Chunk> chunks;
    data.forEach("chunk", [&](const Element& chunk) {
        chunks.push_back(readChunk(chunk, chunk, data, {0, 0}, budget));
    });
    const bool holdsData = !data.tiles.empty() || data.text.find_first_not_of(blanks) != data.text.npos;
    if (chunks.empty() && (holdsData || !mapSize.isNull()))
        chunks.push_back(readChunk(layer, data, data, mapSize, budget));
    return chunks;
}

} // namespace dunzou
