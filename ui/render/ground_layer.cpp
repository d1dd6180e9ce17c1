#include "ui/render/ground_layer.h"

#include "solver/rules/mechanics/fire.h"
#include "ui/render/search_layer.h"

namespace dunzou::ui {
namespace {

template <class CodeOf>
Coat coatByCell(const std::array<QRgb, 256>& colours, CodeOf codeOf) {
    return {colours, [=](Position at, int stride, std::span<std::uint8_t> codes) {
                for (std::uint8_t& code : codes) {
                    code = codeOf(at);
                    at.column += stride;
                }
            }};
}

std::optional<Coat> heatCoat(const Surface& surface, const Picture& picture) {
    if (!picture.heat || picture.heat->legend().isBlank())
        return std::nullopt;
    const auto shadeRow = [&picture](Position first, int stride, std::span<std::uint8_t> shades) {
        picture.heat->shadeRow(first, stride, picture.moment, shades);
    };
    return Coat{surface.theme.heat, shadeRow}.fadedTo((picture.heatIsStale ? staleOpacity : 1) *
                                                      (picture.art ? 0.65 : 1));
}

std::optional<Coat> reachCoat(const Surface& surface, const Picture& picture) {
    if (!picture.reachable)
        return std::nullopt;
    return coatByCell(
               {0, qPremultiply(surface.theme.reach.rgba())},
               [&picture](Position at) -> std::uint8_t { return picture.reachable->contains(at) ? 1 : 0; })
        .fadedTo(picture.routeIsStale ? staleOpacity : 1);
}

std::optional<Coat> fireCoat(const Surface& surface, const Picture& picture) {
    const std::int64_t now = picture.moment.second;
    const Fire* fire = picture.terrain ? picture.terrain->find<Fire>() : nullptr;
    if (fire == nullptr || picture.routeIsStale || now == 0)
        return std::nullopt;
    const auto tint = [&](int alpha) { return qPremultiply(withAlpha(surface.theme.fire, alpha).rgba()); };
    return coatByCell({0, tint(95), tint(175)}, [now, fire](Position at) -> std::uint8_t {
        const auto catches = fire->secondAt(at);
        return !catches || *catches > now ? 0 : *catches < now ? 1 : 2;
    });
}

} // namespace

void paintGround(const Surface& surface, const Picture& picture) {
    std::vector<Coat> coats;
    for (const auto coatOf : {heatCoat, reachCoat, searchCoat, fireCoat}) {
        if (auto coat = coatOf(surface, picture))
            coats.push_back(std::move(*coat));
    }
    if (!surface.showsShapes())
        coats.push_back(piecesAsSquares(surface, picture));
    const Look floor = picture.lookOf(picture.map->legend.floor());
    if (!picture.art)
        return surface.fillCells(coats, (floor.ground == Look::Ground::Painted ? floor.groundColour(surface.theme) : surface.theme.floor).rgb());
    const QRectF bounds = surface.rectOf(surface.cells);
    surface.painter.fillRect(bounds, surface.theme.floor);
    picture.art->paint(surface);
    if (picture.artIsDimmed)
        surface.painter.fillRect(bounds, withAlpha(surface.theme.floor, 170));
    surface.fillCells(coats);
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
                                                      : !look.isBlank() && !look.isSpent && (symbol != picture.map->legend.floor() || look.ground != Look::Ground::Painted);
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
