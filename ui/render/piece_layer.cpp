#include "ui/render/piece_layer.h"

#include "ui/render/badges.h"
#include "ui/render/ground_layer.h"
#include "ui/render/pieces.h"
#include "ui/render/rim.h"

namespace dunzou::ui {
namespace {

/// What is drawn of a cell, packed into a code: the symbol, a wall's rim, and whether the figure is changed.
struct PieceCode {
    Symbol symbol;
    Rim rim = 0;
    bool isChanged = false; ///< A wall's figure is raised, or another piece is used up.

    [[nodiscard]] static PieceCode of(Stamps::Code code) {
        return {static_cast<Symbol>(code & 127), static_cast<Rim>(code >> 8), (code & 128) != 0};
    }
    [[nodiscard]] Stamps::Code packed() const {
        return static_cast<Stamps::Code>(symbol | (isChanged ? 128 : 0) | rim << 8);
    }
};

void paintVeilOutlines(const Surface& surface, const Picture& picture) {
    const Grid<Symbol>& cells = picture.map->cells;
    const double width = std::ceil(surface.cellSize / 16);
    for (const Position offset : Positions(sizeOf(surface.cells))) {
        const Position at = offset + positionOf(surface.cells.topLeft());
        if (!isVeiled(picture, cells[at]))
            continue;
        const QRectF square = surface.rectOf(at);
        for (const Position move : fourWays) {
            if (cells.contains(at + move) && cells[at + move] != cells[at])
                surface.painter.fillRect(square &
                                             square.translated(pointOf(move) * (surface.cellSize - width)),
                                         surface.theme.ink);
        }
    }
}

void drawWall(QPainter& painter, QRectF square, const Look& look, Rim rim, const Surface& surface) {
    const QColor colour = look.groundColour(surface.theme);
    // In a figure, whole runs of wall are filled at once.
    if (surface.hasSprites())
        painter.fillRect(square, colour);
    const double width = std::max(1.0, std::round(square.width() / 28));
    const double front = std::max(width, std::round(square.height() * 0.18));
    drawRim(painter, square, rim, mixed(colour, Qt::black, 0.25), width, front);
}

std::pair<QString, Drawing> drawingOf(PieceCode code, const Surface& surface, const Picture& picture) {
    const Look look = picture.lookOf(code.symbol);
    const auto draw = [=, &surface](QPainter& painter, QRectF square) {
        if (look.ground == Look::Ground::Wall)
            drawWall(painter, square, look, code.rim, surface);
        if (!code.isChanged) {
            drawFigure(painter, square, look, surface.theme);
        } else if (look.ground != Look::Ground::Wall) {
            painter.setOpacity(0.2);
            drawPiece(painter, square, look, surface.theme);
        }
    };
    return {look.key() + QString::asprintf(" on the map %d", code.packed() >> 7), draw};
}

} // namespace

void paintPieces(const Surface& surface, const Picture& picture) {
    constexpr double smallestWithRim = 7;
    if (!surface.showsShapes())
        return;
    if (!surface.hasSprites() || picture.art)
        surface.fillCells(piecesAsSquares(surface, picture));
    if (picture.art)
        paintVeilOutlines(surface, picture);

    const Level& map = *picture.map;
    std::array<bool, 128> isWall{};
    std::array<bool, 128> hasFigure{};
    for (const auto& [symbol, piece] : map.legend.pieces()) {
        const Look look = picture.lookOf(symbol);
        isWall[symbol] = look.ground == Look::Ground::Wall && !isVeiled(picture, symbol);
        hasFigure[symbol] = look.figure != Look::Figure::None || look.showsCost();
    }
    const QRect floor = picture.floorAround(surface.cells);
    const auto continuesWall = [&](Position at) {
        return !floor.contains(pointOf(at)) || isWall[map.cells[at]];
    };
    const bool mayBeEmptied = picture.moment.game && (picture.moment.hero.things != ThingSet() ||
                                                      picture.moment.game->uses(&Piece::collect));
    const Badges badges(surface, picture);
    const auto codesOfRow = [&](Position at, std::span<Stamps::Code> codes) {
        for (Stamps::Code& code : codes) {
            const Symbol symbol = map.cells[at];
            if (isWall[symbol])
                code =
                    PieceCode{symbol, surface.cellSize >= smallestWithRim ? rimOf(at, continuesWall) : Rim(),
                              badges.has(at)}
                        .packed();
            else if (mayBeEmptied && picture.moment.hasEmptied(at))
                code = PieceCode{symbol, 0, true}.packed();
            else if (hasFigure[symbol] && (symbol == map.legend.floor() || !badges.has(at)))
                code = PieceCode{symbol}.packed();
            ++at.column;
        }
    };
    surface.stampCells(
        {codesOfRow, [&](Stamps::Code code) { return drawingOf(PieceCode::of(code), surface, picture); }});
}

} // namespace dunzou::ui
