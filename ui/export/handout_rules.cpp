#include "ui/export/handout_rules.h"

#include "solver/model/legend_tables.h"
#include "solver/text/text.h"

#include <set>

namespace dunzou::ui {
namespace {

/// The symbols on the map, apart from plain floor.
std::set<Symbol> piecesOn(const Level& map) {
    std::set<Symbol> symbols(map.cells.values().begin(), map.cells.values().end());
    std::erase_if(symbols, [&](Symbol symbol) { return actAlike(map.legend[symbol], Piece()); });
    return symbols;
}

template <class Test>
bool hasPiece(const Level& map, Test test) {
    return SymbolSet(symbolsWhere(map.legend.pieces(), test)).occursIn(map.cells.values());
}

} // namespace

HandoutKey handoutKeyOf(const Cases& cases) {
    HandoutKey key;
    for (const LevelPointer& map : cases) {
        for (const Symbol symbol : piecesOn(*map))
            key.emplace(symbol, map->legend);
    }
    return key;
}

QString keyLineOf(const Legend& legend, Symbol symbol) {
    return Text::pieceName(legend, symbol) + ": " + Text::traits(legend[symbol]);
}

QStringList commonRulesOf(const Cases& cases) {
    QStringList rules{Text::tr(
        "A move goes up, down, left or right, and takes 1 s unless the key says otherwise. The cell that the hero starts on has no effect on him. A goal acts like any other cell, and then the game ends.")};
    const auto add = [&](auto test, const QString& rule) {
        if (std::ranges::any_of(cases, [&](const LevelPointer& map) { return hasPiece(*map, test); }))
            rules << rule;
    };
    add(&Piece::start, Text::tr("Where there are several starts, the hero may begin on any of them."));
    add(&Piece::fight, Text::tr("A monster is fought each time its cell is entered, after the move."));
    add(&Piece::tower,
        Text::tr("A tower reaches every cell within its range, counted in such moves, through walls too."));
    add([](const Piece& piece) { return piece.tower && piece.tower->needsSight; },
        Text::tr(
            "A tower that needs a line of sight misses a cell if the line between their centres crosses a blocked cell, or squeezes between two that meet at a corner."));
    add(&Piece::door,
        Text::tr(
            "The hero picks a key up by entering its cell, and keeps it. A door cannot be entered without its key."));
    add(&Piece::drain,
        Text::tr(
            "The gauge is full at the start. A cell that takes 1 from it does so on every entry, and cannot be entered while the gauge is empty, even if it is a goal or would fill the gauge."));
    add(&Piece::fire,
        Text::tr(
            "Each second, fire spreads one cell up, down, left and right, except onto cells that block the way or never catch fire. The hero must finish a move, with its fight, before the second in which that cell catches fire."));
    add([](const Piece& piece) { return piece.portal == Portal::Forced; },
        Text::tr(
            "A portal that throws moves the hero at once onto the only other portal of its kind, which then acts on him but takes no time. Without exactly one such twin, it throws nobody."));
    add([](const Piece& piece) { return piece.portal == Portal::Optional; },
        Text::tr("From a portal that lets the hero jump, every other portal of its kind is one move away."));
    return rules;
}

QString taskOf(const Level& map, const HandoutKey& key) {
    const LevelRules& rules = map.rules;
    QStringList sentences;
    const auto add = [&](bool applies, const QString& sentence) {
        if (applies)
            sentences << sentence;
    };
    const bool hurts = hasPiece(map, &Piece::tower);
    sentences << (!hurts ? Text::tr("Find the least time.")
                  : rules.objective == Objective::Safest
                      ? Text::tr("Find the least damage, and then the least time.")
                      : Text::tr("Find the least time, and then the least damage."));
    add(hurts,
        rules.damage == DamageRule::OncePerKind
            ? Text::tr("Each kind of tower hurts once, when the hero first enters a cell that it reaches.")
            : Text::tr(
                  "Each tower hurts for every second of a move onto a cell that it reaches, and of a fight there."));
    add(hurts && rules.maxDamage, Text::tr("Take at most %1 damage.").arg(rules.maxDamage.value_or(0)));
    add(hasPiece(map, &Piece::drain), Text::tr("The gauge holds %1.").arg(rules.gauge));
    add(map.borderIsGoal, Text::tr("Any cell on the border is a goal."));
    add(rules.startCosts,
        Text::tr("At the end, add the seconds that entering the start would take, without a fight."));
    add(rules.extraSeconds > 0, Text::tr("Add %1 s at the end.").arg(rules.extraSeconds));
    add(rules.timeLimit.has_value(),
        Text::tr("Take at most %1 s in all.").arg(rules.timeLimit.value_or(TimeLimit()).mostSeconds()));
    // The legend's floor is drawn blank, and the mark of an end hides what it stands on.
    const Piece& floor = map.legend[map.legend.floor()];
    add(!actAlike(floor, {}), Text::tr("Every blank cell, the goal's too: %1.").arg(Text::traits(floor)));
    if (map.goal && map.cells[*map.goal] != map.legend.floor())
        sentences << Text::tr("The goal's cell: %1.").arg(Text::traits(map.pieceAt(*map.goal)));
    if (map.start && map.cells[*map.start] != map.legend.floor())
        sentences << Text::tr("The start's cell: %1.").arg(Text::traits(map.pieceAt(*map.start)));
    for (const Symbol symbol : piecesOn(map))
        add(key.at(symbol)[symbol] != map.legend[symbol],
            Text::tr("Here, %1.").arg(keyLineOf(map.legend, symbol)));
    return sentences.join(' ');
}

} // namespace dunzou::ui
