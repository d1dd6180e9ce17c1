#include "ui/render/ground_layer.h"

#include "ui/render/hazard_layer.h"
#include "ui/render/pieces.h"
#include "ui/render/search_layer.h"

namespace dunzou::ui {
namespace {

std::optional<Coat> heatCoat(const Surface& surface, const Picture& picture) {
    if (!picture.heat || picture.heat->legend().isBlank())
        return std::nullopt;
    const auto shadeRow = [&picture](Position first, int stride, std::span<std::uint8_t> shades) {
        picture.heat->shadeRow(first, stride, picture.moment, shades);
    };
    return Coat{surface.theme.heat, shadeRow}.fadedTo((picture.heatIsStale ? staleOpacity : 1) *
                                                      (picture.art ? 0.65 : 1));
}

/// Ground that can be walked on is opaque. Where the heatmap or a search shades its cell, it shrinks to let
/// that colour frame it.
void paintWalkableGround(const Surface& surface, const Picture& picture) {
    constexpr Stamps::Code shrunk = 128;
    const Level& map = *picture.map;
    std::array<bool, 128> hasGround{};
    for (const auto& [symbol, piece] : map.legend.pieces()) {
        const Look::Ground ground = picture.lookOf(symbol).ground;
        hasGround[symbol] = ground != Look::Ground::Floor && ground != Look::Ground::Wall &&
                            (symbol != map.legend.floor() || ground != Look::Ground::Painted);
    }
    if (std::ranges::count(hasGround, true) == 0)
        return;
    std::vector<Heat::Shade> shades(surface.cells.width(), picture.search ? Heat::accent : Heat::none);
    const auto codesOfRow = [&](Position at, std::span<Stamps::Code> codes) {
        if (picture.heat && !picture.heat->legend().isBlank())
            picture.heat->shadeRow(at, 1, picture.moment, shades);
        for (std::size_t i = 0; i < codes.size(); ++i, ++at.column) {
            if (hasGround[map.cells[at]] && !picture.moment.hasEmptied(at))
                codes[i] = static_cast<Stamps::Code>(map.cells[at] | (shades[i] != Heat::none ? shrunk : 0));
        }
    };
    const auto drawingOf = [&](Stamps::Code code) -> std::pair<QString, Drawing> {
        const Look look = picture.lookOf(static_cast<Symbol>(code % shrunk));
        const double inset = code >= shrunk ? std::max(1.0, std::round(surface.cellSize * 0.15)) : 0;
        return {look.key() + (code >= shrunk ? " shrunk ground" : " ground"),
                [=, &surface](QPainter& painter, QRectF square) {
                    drawGround(painter, square.adjusted(inset, inset, -inset, -inset), look, surface.theme);
                }};
    };
    surface.painter.setOpacity(picture.art ? 0.8 : 1);
    surface.stampCells({codesOfRow, drawingOf});
    surface.painter.setOpacity(1);
}

void paintArt(const Surface& surface, const Picture& picture) {
    const QRectF bounds = surface.rectOf(surface.cells);
    surface.painter.fillRect(bounds, surface.theme.floor);
    picture.art->paint(surface);
    if (picture.artIsDimmed)
        surface.painter.fillRect(bounds, withAlpha(surface.theme.floor, 170));
}

} // namespace

void paintGround(const Surface& surface, const Picture& picture) {
    std::vector<Coat> coats;
    for (const auto coatOf : {heatCoat, searchCoat, farFireCoat}) {
        if (auto coat = coatOf(surface, picture))
            coats.push_back(std::move(*coat));
    }
    if (!surface.showsShapes())
        coats.push_back(piecesAsSquares(surface, picture));
    const Look floor = picture.lookOf(picture.map->legend.floor());
    const QColor bare =
        floor.ground == Look::Ground::Painted ? floor.groundColour(surface.theme) : surface.theme.floor;
    if (picture.art)
        paintArt(surface, picture);
    surface.fillCells(coats, picture.art ? 0 : bare.rgb());
    if (surface.showsShapes())
        paintWalkableGround(surface, picture);
}

bool isVeiled(const Picture& picture, Symbol symbol) {
    return picture.art && symbol == picture.map->legend.wall();
}

Coat piecesAsSquares(const Surface& surface, const Picture& picture) {
    std::array<QRgb, 256> colours{};
    for (const auto& [symbol, piece] : picture.map->legend.pieces()) {
        const Look look = picture.lookOf(symbol);
        const bool isSquare = surface.hasSprites()    ? isVeiled(picture, symbol)
                              : surface.showsShapes() ? look.ground == Look::Ground::Wall
                                                      : !look.isBlank() && !look.isSpent &&
                                                            (symbol != picture.map->legend.floor() ||
                                                             look.ground != Look::Ground::Painted);
        if (isSquare)
            colours[static_cast<std::uint8_t>(symbol)] = qPremultiply(
                withAlpha(look.colour(surface.theme), isVeiled(picture, symbol) ? 110 : 255).rgba());
    }
    return {colours,
            [&cells = picture.map->cells](Position first, int stride, std::span<std::uint8_t> codes) {
                const Symbol* const row = &cells[first];
                for (std::size_t i = 0; i < codes.size(); ++i)
                    codes[i] = static_cast<std::uint8_t>(row[i * stride]);
            }};
}

} // namespace dunzou::ui
