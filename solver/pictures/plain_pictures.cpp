#include "solver/tiled/tile_sheet.h"

#include "solver/tiled/tiled_writer.h"

#include <QtEndian>

#include <zlib.h>

namespace dunzou {
namespace {

using Colour = std::uint32_t;

/// 0 to 9 and A to Z, three dots wide and five high: an octal digit for each row.
constexpr std::array<int, 36> glyphs{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757,
                                     075717, 025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755,
                                     072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, 025573,
                                     065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

/// A small letter is a smaller capital.
bool isOnGlyph(Symbol symbol, int x, int y) {
    if (std::isalnum(symbol) == 0)
        return false;
    const int dot = std::islower(symbol) != 0 ? 2 : 3;
    x -= (tilePixels - 3 * dot) / 2;
    y -= (tilePixels - 5 * dot) / 2;
    const int glyph = glyphs[std::isdigit(symbol) != 0 ? symbol - '0' : std::toupper(symbol) - 'A' + 10];
    return x >= 0 && x < 3 * dot && y >= 0 && y < 5 * dot && (glyph >> (14 - y / dot * 3 - x / dot) & 1) != 0;
}

Colour groundOf(const Piece& piece) {
    if (piece.drain || (piece.wall && !piece.tower))
        return piece.drain ? 0xA39A8B : 0x4A5160;
    return piece.fireproof ? 0xBFDDF2 : piece.cost != 1 ? 0xD8C48F : 0xF6F4EE;
}

/// Nothing for a piece that is only ground.
std::optional<Colour> figureOf(const Piece& piece) {
    for (const auto& [applies, colour] : {std::pair{piece.start, 0x1E8449},
                                          {piece.goal, 0x1A1F29},
                                          {piece.tower.has_value(), 0xB3261E},
                                          {piece.fire, 0xD9590B},
                                          {piece.key || piece.door, 0x946A00},
                                          {piece.portal != Portal::None, 0x1F6FD0},
                                          {piece.fight > 0, 0x7B3FB3},
                                          {piece.refill, 0x00838F}}) {
        if (applies)
            return colour;
    }
    return std::nullopt;
}

Colour pixelOf(Symbol symbol, const Piece& piece, int x, int y) {
    const std::optional<Colour> figure = figureOf(piece);
    const int across = std::abs(2 * x + 1 - tilePixels);
    const int down = std::abs(2 * y + 1 - tilePixels);
    // What is in the way is square, and what can be walked onto is round.
    const bool isOnFigure =
        figure && (piece.wall || piece.door ? std::max(across, down) < 27 : std::hypot(across, down) < 27);
    if (isOnGlyph(symbol, x, y) && (figure || piece.cost != 1))
        return figure ? 0xFFFFFF : 0x1A1F29;
    return isOnFigure ? *figure : groundOf(piece);
}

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

QByteArray plainTileSheet(const Legend& legend) {
    const Size tiles = tileSheetSize(legend);
    const std::vector<std::pair<Symbol, Piece>> pieces(legend.pieces().begin(), legend.pieces().end());
    QByteArray lines;
    for (const auto [y, x] : Positions({tiles.rows * tilePixels, tiles.columns * tilePixels})) {
        const std::size_t tile = y / tilePixels * tiles.columns + x / tilePixels;
        const Colour colour = tile < pieces.size() ? pixelOf(pieces[tile].first, pieces[tile].second,
                                                             x % tilePixels, y % tilePixels)
                                                   : 0xFFFFFF;
        // Each line opens with a zero, for "no filter", which is the colour's own first byte.
        lines += bigEndian(colour).mid(x == 0 ? 0 : 1);
    }
    const QByteArray eightBitColour("\x08\x02\0\0\0", 5);
    // qCompress puts the length before the zlib stream.
    return "\x89PNG\r\n\x1A\n" +
           chunkOf("IHDR", bigEndian(tiles.columns * tilePixels) + bigEndian(tiles.rows * tilePixels) +
                               eightBitColour) +
           chunkOf("IDAT", qCompress(lines).mid(4)) + chunkOf("IEND", {});
}

} // namespace dunzou
