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
    if (piece.gate) {
        const std::string switches = symbolsWhere(others, &Piece::isSwitch);
        made.gate = switches.empty() ? std::nullopt : std::optional(switches.back());
        made.shut = made.shut && made.gate;
    }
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
    made.spends = made.spends && made.door;
    return made;
}

QIcon PiecePreset::icon() const {
    return previewIcon(symbols.front(), piece, {{'a', {.key = true}}, {'?', {.isSwitch = true}}});
}

std::vector<PiecePreset> piecePresets() {
    return {
        {"floor", Text::tr("Floor"), ",_", {}},
        {"wall", Text::tr("Wall"), "#XW", {.wall = true}},
        {"start", Text::tr("Start"), "S$s", {.start = true}},
        {"goal", Text::tr("Goal"), "T!g", {.goal = true}},
        {"ground", Text::tr("Slow ground"), "~:;", {.cost = 3}},
        {"monster", Text::tr("Monster"), "MNO", {.fight = 10}, true},
        {"tower", Text::tr("Tower"), "FGHI", {.wall = true, .tower = Tower{2, 6}}},
        {"guard", Text::tr("Guard"), "GHI", {.name = "Guard", .tower = usualGuard()}},
        {"spikes", Text::tr("Timed trap"), "^YW", {.tower = Tower{.damage = 5, .active = "0110"}}},
        {"key", Text::tr("Key"), "abcdefghij", {.key = true}},
        {"door", Text::tr("Door"), "KLMNOQRUV", {.door = 'a'}},
        {"spending-door", Text::tr("Door that uses its key up"), "KLMNOQRUV", {.door = 'a', .spends = true}},
        {"timed-door", Text::tr("Timed door"), "&@", {.open = "0110"}},
        {"switch", Text::tr("Switch"), "?klmn", {.isSwitch = true}},
        {"gate", Text::tr("Gate"), "[]{}()", {.gate = '?', .shut = true}},
        {"treasure", Text::tr("Treasure"), "@&", {.collect = true}},
        {"drain", Text::tr("Breakable wall"), "%=", {.drain = true}, true},
        {"refill", Text::tr("Refill"), "+", {.refill = true}, true},
        {"fire", Text::tr("Fire"), "*^", {.fire = true}},
        {"fireproof", Text::tr("Fireproof floor"), "-w", {.fireproof = true}},
        {"arrow", Text::tr("Arrow"), "><^v", {.exits = "R"}},
        {"ice", Text::tr("Ice"), "=_i", {.slide = true}},
        {"lift", Text::tr("Lift"), "/|L", {.lift = true}},
        {"forced-portal", Text::tr("Forced portal"), "pqrstu", {.portal = Portal::Forced}},
        {"optional-portal", Text::tr("Optional portal"), "xyzvw", {.portal = Portal::Optional}}};
}

QIcon previewIcon(Symbol symbol, const Piece& piece, const Legend::Pieces& others) {
    // Only floor, the keys and the switches bear on a look, and those are within a legend's limits.
    Legend::Pieces pieces{{symbol == '.' ? ',' : '.', {}}};
    for (const Symbol key : symbolsWhere(others, &Piece::key).substr(0, maxKeys - 1))
        pieces[key] = {.key = true};
    for (const Symbol lever : symbolsWhere(others, &Piece::isSwitch).substr(0, maxSwitches - 1))
        pieces[lever].isSwitch = true;
    pieces[symbol] = piece;
    return pieceIcon(Legend(withoutBrokenLinks(std::move(pieces))), symbol);
}

} // namespace dunzou::ui
