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

Symbol PiecePreset::freeSymbol(const Legend::Pieces& others) const {
    std::string candidates(symbols);
    const Piece made = pieceFor(' ', others);
    if (const auto link = made.door ? made.door : made.gate)
        candidates.insert(0, 1, static_cast<Symbol>(std::toupper(*link)));
    for (char symbol = '~'; symbol > ' '; --symbol)
        candidates += symbol;
    const auto found =
        std::ranges::find_if(candidates, [&](Symbol symbol) { return !others.contains(symbol); });
    return found == candidates.end() ? symbols.front() : *found;
}

QIcon PiecePreset::icon() const {
    const Legend::Pieces links{{'k', {.key = true}}, {'s', {.isSwitch = true}}};
    return previewIcon(symbols.front(), pieceFor(symbols.front(), links), links);
}

std::vector<PiecePreset> piecePresets() {
    return {
        {"floor", Text::tr("Floor"), Text::tr("The hero walks across it in one step."), ",_", {}},
        {"wall", Text::tr("Wall"), Text::tr("The hero cannot enter it."), "#XW", {.wall = true}},
        {"start",
         Text::tr("Start"),
         Text::tr("The route begins on whichever of these cells is best."),
         "S$s",
         {.start = true}},
        {"goal",
         Text::tr("Goal"),
         Text::tr("The route ends on whichever of these cells is best."),
         "T!g",
         {.goal = true}},
        {"ground",
         Text::tr("Slow ground"),
         Text::tr("The hero takes longer to enter it."),
         "~:;",
         {.cost = 3},
         {"cost"}},
        {"monster",
         Text::tr("Monster"),
         Text::tr("The hero must stop and fight it."),
         "MNO",
         {.fight = 10},
         {"fight", "once"},
         true},
        {"tower",
         Text::tr("Tower"),
         Text::tr("It damages the hero within its range."),
         "FGHI",
         {.wall = true, .tower = Tower{2, 6}},
         {"range", "damage", "sight", "looks", "arc", "wall"}},
        {"guard",
         Text::tr("Guard"),
         Text::tr("It watches the cells ahead. The Patrol tool gives it a beat to walk."),
         "GHI",
         {.name = "Guard", .tower = usualGuard()},
         {"range", "damage", "sight", "deadly", "looks", "arc"}},
        {"spikes",
         Text::tr("Trap"),
         Text::tr("It damages a hero who stands on it in some seconds."),
         "^YW",
         {.tower = Tower{.damage = 5, .active = "0110"}},
         {"damage", "deadly", "active"}},
        {"key",
         Text::tr("Key"),
         Text::tr("The hero picks it up, and can then pass its doors."),
         "klmnoqrabcdefghij",
         {.key = true}},
        {"door",
         Text::tr("Door"),
         Text::tr("The hero can pass it only with its key."),
         "KLMNOQRUV",
         {.door = 'a'},
         {"door", "spends"}},
        {"timed-door",
         Text::tr("Timed door"),
         Text::tr("The hero can enter it only in some seconds."),
         "&@",
         {.open = "0110"},
         {"open"}},
        {"switch",
         Text::tr("Switch"),
         Text::tr("Each time the hero steps on it, its gates open or shut."),
         "stuw?",
         {.isSwitch = true}},
        {"gate",
         Text::tr("Gate"),
         Text::tr("A switch opens and shuts it."),
         "STUW[]{}()",
         {.gate = '?', .shut = true},
         {"gate", "shut"}},
        {"treasure",
         Text::tr("Treasure"),
         Text::tr("The hero must collect them all before he finishes."),
         "@&",
         {.collect = true}},
        {"drain",
         Text::tr("Breakable wall"),
         Text::tr("The hero can break through it as many times as the Rules page allows."),
         "%=",
         {.drain = true},
         {"once"},
         true},
        {"refill",
         Text::tr("Refill"),
         Text::tr("It fills the hero's gauge, which counts his walls to break, jumps or steps."),
         "+",
         {.refill = true},
         {"once"},
         true},
        {"fire",
         Text::tr("Fire"),
         Text::tr("It spreads by a cell each second, and the hero must keep ahead of it."),
         "*^",
         {.fire = true}},
        {"fireproof",
         Text::tr("Fireproof floor"),
         Text::tr("Fire never spreads onto it."),
         "-w",
         {.fireproof = true}},
        {"arrow",
         Text::tr("Arrow"),
         Text::tr("The hero can leave it only in some directions."),
         "><^v",
         {.exits = "R"},
         {"exits"}},
        {"ice",
         Text::tr("Ice"),
         Text::tr("The hero slides on until something stops him."),
         "=_i",
         {.slide = true}},
        {"lift",
         Text::tr("Lift"),
         Text::tr("It takes the hero to the same cell of the next floor."),
         "/|L",
         {.lift = true}},
        {"forced-portal",
         Text::tr("Forced portal"),
         Text::tr("Paint two. A hero who enters one comes out on the other."),
         "pqrstu",
         {.portal = Portal::Forced}},
        {"optional-portal",
         Text::tr("Optional portal"),
         Text::tr("Paint two or more. The hero may jump from one to any other."),
         "xyzvw",
         {.portal = Portal::Optional}},
    };
}

int kindOf(const Piece& piece) {
    const auto likeness = [&](const PiecePreset& preset) {
        int score = 0;
        for (const Trait& trait : traits()) {
            const bool agrees =
                trait.key == "portal" ? piece.portal == preset.piece.portal : trait.isSetIn(piece);
            score += !trait.isSetIn(preset.piece) ? 0 : agrees ? 2 : -1;
        }
        return score;
    };
    const std::vector<PiecePreset> presets = piecePresets();
    return static_cast<int>(std::ranges::max_element(presets, {}, likeness) - presets.begin());
}

Legend previewLegend(Symbol symbol, const Piece& piece, const Legend::Pieces& others) {
    // Automatic colours follow from the order of the keys, switches, towers and portals. No other trait is
    // kept, so that a legend's limits hold.
    Legend::Pieces pieces{{symbol == '.' ? ',' : '.', {}}};
    for (const Symbol key : symbolsWhere(others, &Piece::key).substr(0, maxKeys - 1))
        pieces[key] = {.key = true, .color = others.at(key).color};
    for (const Symbol lever : symbolsWhere(others, &Piece::isSwitch).substr(0, maxSwitches - 1))
        pieces[lever] = {.key = pieces[lever].key, .isSwitch = true, .color = others.at(lever).color};
    for (const Symbol tower : symbolsWhere(others, &Piece::tower).substr(0, maxTowerKinds - 1))
        pieces[tower].tower = Tower();
    for (const Symbol portal :
         symbolsWhere(others, [](const Piece& other) { return other.portal != Portal::None; }))
        pieces[portal].portal = Portal::Optional;
    pieces[symbol] = piece;
    return Legend(withoutBrokenLinks(std::move(pieces)));
}

QIcon previewIcon(Symbol symbol, const Piece& piece, const Legend::Pieces& others) {
    return pieceIcon(previewLegend(symbol, piece, others), symbol);
}

} // namespace dunzou::ui
