#include "solver/rules/legend.h"

#include "solver/rules/piece_style.h"
#include "solver/rules/traits.h"

#include <algorithm>
#include <stdexcept>
#include <tuple>

namespace dunzou {

namespace {

void require(bool holds, const char* limit) {
    if (!holds)
        throw std::invalid_argument(limit);
}

void requireWithinLimits(const Legend::Pieces& pieces) {
    require(!pieces.empty(), "a legend needs a piece");
    require(symbolsWhere(pieces, &Piece::key).size() <= maxKeys, "a legend has at most 16 keys");
    require(symbolsWhere(pieces, &Piece::tower).size() <= maxTowerKinds, "a legend has at most 32 towers");
    require(symbolsWhere(pieces, &Piece::isSwitch).size() <= maxSwitches, "a legend has at most 16 switches");
    for (const auto& [symbol, piece] : pieces) {
        require(isSymbol(symbol), "a symbol is printable ASCII");
        require(piece.color.empty() || isColour(piece.color), "a piece's color is spelled #RRGGBB");
        require(piece.icon.empty() || isIcon(piece.icon), "a piece's icon is one of pieceIcons");
        for (const Trait& trait : traits()) {
            if (!trait.isWithinLimitsIn(piece))
                throw std::invalid_argument("a piece's '" + std::string(trait.key) + "' is past its limits");
            require(trait.isLinkedIn(piece, pieces),
                    "a door takes a key of its legend, and a gate belongs to a switch of it");
        }
        if (const char* cause = whyMeaningless(piece))
            throw std::invalid_argument(cause);
    }
}

/// Ranks pieces by how far they are from plain floor; the least is the plainest.
auto oddityOf(const Legend::Pieces::value_type& entry) {
    const auto& [symbol, piece] = entry;
    const bool isLandmark = piece.start || piece.goal || piece.key || piece.door || piece.fire ||
                            piece.portal != Portal::None || piece.isSwitch || piece.gate || piece.collect ||
                            piece.once || !piece.open.empty();
    const bool hasOtherTraits = !actAlike(
        piece, {.wall = piece.wall, .cost = piece.cost, .fight = piece.fight, .drain = piece.drain});
    return std::tuple(piece.wall, isLandmark, piece.fight > 0, symbol != '.', piece.drain, hasOtherTraits,
                      piece.cost);
}

Legend defaultLegend() {
    Legend::Pieces pieces{{'.', {}}, {'#', {.wall = true}}};
    for (Symbol digit = '1'; digit <= '9'; ++digit)
        pieces[digit] = {.fight = digit - '0'};
    pieces['A'] = {.name = "Watchtower", .wall = true, .tower = Tower{2, 1}};
    pieces['B'] = {.name = "Fort", .wall = true, .tower = Tower{3, 2}};
    pieces['C'] = {.name = "Flame", .tower = Tower{0, 3}};
    pieces['D'] = {.name = "Archer", .wall = true, .tower = Tower{2, 4}};
    pieces['E'] = {.name = "Soldier", .wall = true, .tower = Tower{1, 5}};
    return Legend(std::move(pieces));
}

} // namespace

Legend::Legend() {
    static const Legend defaults = defaultLegend();
    *this = defaults;
}

Legend::Legend(Pieces pieces) {
    requireWithinLimits(pieces);
    floor_ = std::ranges::min_element(pieces, {}, oddityOf)->first;
    if (const std::string walls = symbolsWhere(pieces, isPlainWall); !walls.empty())
        wall_ = walls.find('#') == walls.npos ? walls.front() : '#';
    const auto tables = std::make_shared<Tables>(std::move(pieces));
    for (const auto& [symbol, piece] : tables->pieces)
        tables->features[symbol] = dunzou::featuresOf(piece);
    tables_ = tables;
}

Legend Legend::with(Symbol symbol, Piece piece) const {
    Pieces changed = pieces();
    changed[symbol] = std::move(piece);
    return Legend(std::move(changed));
}

} // namespace dunzou
