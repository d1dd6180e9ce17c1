#include "solver/io/pictures/plain_pictures.h"

#include "solver/io/pictures/png.h"
#include "solver/rules/traits.h"

namespace dunzou {
namespace {

/// 0 to 9 and A to Z, three dots wide and five high: an octal digit for each row.
constexpr std::array<int, 36> glyphs{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757,
                                     075717, 025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755,
                                     072227, 011152, 055655, 044447, 057755, 065555, 025552, 065644, 025573,
                                     065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

/// A small letter is a smaller capital.
bool isOnGlyph(Symbol symbol, Position pixel) {
    if (std::isalnum(symbol) == 0)
        return false;
    const int dot = std::islower(symbol) != 0 ? 2 : 3;
    const int x = pixel.column - (tilePixels - 3 * dot) / 2;
    const int y = pixel.row - (tilePixels - 5 * dot) / 2;
    const int glyph = glyphs[std::isdigit(symbol) != 0 ? symbol - '0' : std::toupper(symbol) - 'A' + 10];
    return x >= 0 && x < 3 * dot && y >= 0 && y < 5 * dot && (glyph >> (14 - y / dot * 3 - x / dot) & 1) != 0;
}

Colour groundOf(const Piece& piece) {
    if (piece.drain || (piece.wall && !piece.tower))
        return piece.drain ? 0xCFC6B6 : 0x4A5160;
    return piece.fireproof ? 0xBFDDF2 : piece.cost > 1 ? 0xE8DAB2 : 0xF6F4EE;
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

struct Tile {
    Symbol symbol = ' ';
    Piece piece;
    bool tellsCost = false;
    std::vector<Position> routeArms; ///< The directions in which a route leaves its centre.
};

Tile tileOf(const Legend& legend, Symbol symbol) {
    Tile tile{symbol, legend[symbol]};
    tile.tellsCost = !tile.piece.wall && !symbolsWhere(legend.pieces(), [](const Piece& piece) {
                                              return piece.cost != 1;
                                          }).empty();
    // Floor stays plain, even where all of it refills the gauge.
    tile.piece.refill = tile.piece.refill && symbol != legend.floor();
    return tile;
}

/// A tile is sampled so many times a pixel each way, for smooth edges.
constexpr int fineness = 3;

/// `spot` counts samples from the tile's top left.
Colour colourOf(const Tile& tile, Position spot) {
    const auto& [symbol, piece, tellsCost, routeArms] = tile;
    const std::optional<Colour> figure = figureOf(piece);
    const double x = (spot.column + 0.5) / fineness - tilePixels / 2.0;
    const double y = (spot.row + 0.5) / fineness - tilePixels / 2.0;
    const bool isStartArrow = piece.start && x > -4 && x + 1.6 * std::abs(y) < 7;
    const bool isGoalRing = piece.goal && std::abs(std::hypot(x, y) - 6) < 1.5;
    if (std::isalnum(symbol) == 0 && (isStartArrow || isGoalRing))
        return 0xFFFFFF;
    if (isOnGlyph(symbol, {spot.row / fineness, spot.column / fineness}) && (figure || tellsCost))
        return figure ? 0xFFFFFF : 0x1A1F29;
    // What is in the way is square, and what can be walked onto is round.
    if (figure && (piece.wall || piece.door ? std::max(std::abs(x), std::abs(y)) : std::hypot(x, y)) < 13)
        return *figure;
    for (const auto [down, across] : routeArms) {
        if (x * across + y * down > -2 && std::abs(x * down - y * across) < 2)
            return 0x5B9BFF;
    }
    return groundOf(piece);
}

QByteArray pictureOf(const Grid<Tile>& tiles, bool withLines) {
    const int edge = withLines ? 1 : 0;
    Grid<Colour> pixels({tiles.rows() * tilePixels + edge, tiles.columns() * tilePixels + edge}, 0xB8BCC4);
    for (const Position at : pixels.positions()) {
        const Position within{at.row % tilePixels, at.column % tilePixels};
        if (withLines && (within.row == 0 || within.column == 0))
            continue;
        std::array<Colour, 3> sums{};
        for (const Position sample : Positions({fineness, fineness})) {
            const Colour colour =
                colourOf(tiles[{at.row / tilePixels, at.column / tilePixels}],
                         sample + Position{within.row * fineness, within.column * fineness});
            sums = {sums[0] + (colour >> 16), sums[1] + (colour >> 8 & 0xFF), sums[2] + (colour & 0xFF)};
        }
        pixels[at] = 0;
        for (const Colour sum : sums)
            pixels[at] = pixels[at] << 8 | sum / (fineness * fineness);
    }
    return pngOf(pixels);
}

} // namespace

Size tileSheetSize(const Legend& legend) {
    const auto pieces = static_cast<int>(legend.pieces().size());
    return {(pieces + tilesInRow - 1) / tilesInRow, std::min(pieces, tilesInRow)};
}

QByteArray plainTileSheet(const Legend& legend) {
    Grid<Tile> tiles(tileSheetSize(legend));
    for (int index = 0; const Symbol symbol : legend.symbols())
        tiles.values()[index++] = tileOf(legend, symbol);
    return pictureOf(tiles, false);
}

QByteArray plainTile(const Legend& legend, Symbol symbol) {
    return pictureOf(Grid<Tile>({1, 1}, tileOf(legend, symbol)), false);
}

QByteArray plainFigure(const Level& map, const Alphabet& alphabet, const Path& route) {
    Grid<Tile> tiles(map.size());
    for (const Position at : map.cells.positions())
        tiles[at] = tileOf(map.legend, map.cells[at]);
    for (const auto& [end, marker, trait] : {std::tuple{map.start, alphabet.start.symbol, &Piece::start},
                                             {map.goal, alphabet.goal.symbol, &Piece::goal}}) {
        if (!end)
            continue;
        Tile& tile = tiles[*end];
        tile.piece.*trait = true;
        // Its own cell's symbol stays if that tells a cost.
        if (marker != '\0' || (!tile.tellsCost && tile.piece.fight == 0))
            tile.symbol = marker;
    }
    for (std::size_t i = 1; i < route.size(); ++i) {
        if (distance(route[i - 1], route[i]) == 1) {
            tiles[route[i - 1]].routeArms.push_back(route[i] - route[i - 1]);
            tiles[route[i]].routeArms.push_back(route[i - 1] - route[i]);
        }
    }
    return pictureOf(tiles, true);
}

} // namespace dunzou
