#include "ui/dialogs/piece_presets.h"

#include "solver/rules/traits.h"
#include "solver/text/text.h"
#include "ui/document/painting.h"
#include "ui/render/icons.h"

namespace dunzou::ui {

Piece PiecePreset::pieceFor(Symbol symbol, const Legend::Pieces& others) const {
    Piece made = piece;
    if (std::isdigit(symbol) != 0) {
        made.cost = piece.cost != 1 ? symbol - '0' : 1;
        made.fight = piece.fight > 0 ? symbol - '0' : 0;
    }
    if (const std::size_t arrow = std::string_view("v>^<").find(symbol);
        piece.exits && arrow < directionLetters.size())
        made.exits.emplace(1, directionLetters[arrow]);
    if (!piece.door)
        return made;
    // Its own letter in small, or else the first key that has no door yet.
    std::string keys = symbolsWhere(others, &Piece::key);
    std::ranges::stable_sort(keys, {}, [&](Symbol key) {
        const auto opens = [&](const auto& entry) {
            return entry.first != symbol && entry.second.door == key;
        };
        return std::pair(key != std::tolower(symbol), std::ranges::any_of(others, opens));
    });
    made.door = keys.empty() ? std::nullopt : std::optional(keys.front());
    return made;
}

QIcon PiecePreset::icon() const {
    return previewIcon(symbols.front(), piece, {{'a', {.key = true}}});
}

std::vector<PiecePreset> piecePresets() {
    return {{"floor", Text::tr("Floor"), ",_", {}},
            {"wall", Text::tr("Wall"), "#XW", {.wall = true}},
            {"start", Text::tr("Start"), "S$s", {.start = true}},
            {"goal", Text::tr("Goal"), "T!g", {.goal = true}},
            {"ground", Text::tr("Slow ground"), "~:;", {.cost = 3}},
            {"monster", Text::tr("Monster"), "MNO", {.fight = 10}},
            {"tower", Text::tr("Tower"), "FGHI", {.wall = true, .tower = Tower{2, 6}}},
            {"key", Text::tr("Key"), "abcdefghij", {.key = true}},
            {"door", Text::tr("Door"), "KLMNOQRUV", {.door = 'a'}},
            {"drain", Text::tr("Breakable wall"), "%=", {.drain = true}},
            {"refill", Text::tr("Refill"), "+", {.refill = true}},
            {"fire", Text::tr("Fire"), "*^", {.fire = true}},
            {"fireproof", Text::tr("Fireproof floor"), "-w", {.fireproof = true}},
            {"arrow", Text::tr("Arrow"), "><^v", {.exits = "R"}},
            {"ice", Text::tr("Ice"), "=_i", {.slide = true}},
            {"lift", Text::tr("Lift"), "/|L", {.lift = true}},
            {"forced-portal", Text::tr("Forced portal"), "pqrstu", {.portal = Portal::Forced}},
            {"optional-portal", Text::tr("Optional portal"), "xyzvw", {.portal = Portal::Optional}}};
}

QIcon previewIcon(Symbol symbol, const Piece& piece, const Legend::Pieces& others) {
    // Only floor and the keys bear on a look, and those are within a legend's limits.
    Legend::Pieces pieces{{symbol == '.' ? ',' : '.', {}}};
    for (const Symbol key : symbolsWhere(others, &Piece::key).substr(0, maxKeys - 1))
        pieces[key] = {.key = true};
    pieces[symbol] = piece;
    return pieceIcon(Legend(withoutOrphanDoors(std::move(pieces))), symbol);
}

} // namespace dunzou::ui
