#include "ui/export/handout_rules.h"

#include "solver/rules/beat.h"
#include "solver/rules/mechanics/gauge.h"
#include "solver/rules/traits.h"
#include "solver/text/moves_text.h"
#include "solver/text/text.h"

#include <set>

namespace dunzou::ui {
namespace {

/// The symbols on the map and of its guards, apart from plain floor.
std::set<Symbol> piecesOn(const Level& map) {
    std::set<Symbol> symbols(map.cells.values().begin(), map.cells.values().end());
    for (const Guard& guard : map.guards)
        symbols.insert(guard.piece);
    std::erase_if(symbols, [&](Symbol symbol) { return actAlike(map.legend[symbol], Piece()); });
    return symbols;
}

QString describeBeat(const Level& map, const Guard& guard, int number) {
    const Beat beat = Beat::of(guard.path);
    QStringList corners;
    for (const auto& [at, pause] : beat.corners)
        corners << (pause > 0 && beat.corners.size() > 1
                        ? Text::tr("%1, where it stays %2 s more").arg(Text::of(at, map.size())).arg(pause)
                        : Text::of(at, map.size()));
    return (beat.corners.size() == 1 ? Text::tr("%1 stands on %2.")
            : beat.isLoop            ? Text::tr("%1 walks round and round: %2.")
                                     : Text::tr("%1 walks there and back: %2."))
        .arg(Text::guardName(map, number), corners.join(" → "));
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
        "Unless a task or the key says otherwise, a move goes up, down, left or right, and takes 1 s. The cell that the hero starts on has no effect on him. A goal acts like any other cell, and then the game ends.")};
    std::vector<const char*> told;
    bool hasStartPieces = false;
    for (const LevelPointer& map : cases) {
        Legend::Pieces pieces;
        for (const Symbol symbol : piecesOn(*map))
            hasStartPieces = (pieces[symbol] = map->legend[symbol]).start || hasStartPieces;
        std::ranges::copy_if(rulesFor(pieces), std::back_inserter(told),
                             [&](const char* rule) { return std::ranges::count(told, rule) == 0; });
    }
    if (hasStartPieces)
        rules << Text::tr("Where there are several starts, the hero may begin on any of them.");
    if (std::ranges::any_of(cases, [](const LevelPointer& map) { return !map->guards.empty(); }))
        rules << Text::tr(
            "A guard is a tower that walks a cell a second, from the first cell of its beat at second 0. It blocks neither the hero nor sight, and one that looks does so the way of its latest move. The hero cannot change places with a deadly guard.");
    for (const char* rule : told)
        rules << Text::tr(rule);
    return rules;
}

QString taskOf(const Level& map, const HandoutKey& key) {
    const Rules& rules = map.rules;
    QStringList sentences;
    const auto add = [&](bool applies, const QString& sentence) {
        if (applies)
            sentences << sentence;
    };
    const bool hurts = std::ranges::any_of(piecesOn(map), [&](Symbol symbol) {
        return map.legend[symbol].tower && !map.legend[symbol].tower->deadly;
    });
    sentences << describeMoves(rules, map.size().floors > 1);
    add(rules.turns.has_value(), map.facing
                                     ? Text::tr("At the start he faces %1.").arg(Text::arrow(*map.facing))
                                     : Text::tr("His first move needs no turn, and may go any way."));
    add(rules.turns && map.goalFacing, Text::tr("He must face %1 on the goal, and may turn there.")
                                           .arg(Text::arrow(map.goalFacing.value_or('R'))));
    add(rules.wait, Text::tr("He may wait a second where he stands."));
    for (int number = 0; const Guard& guard : map.guards)
        sentences << describeBeat(map, guard, ++number);
    add(rules.startsOnWalls, Text::tr("He may start on a cell that is blocked."));
    add(rules.unit != Unit::Seconds,
        Text::tr("Each second counts as one of the answer's %1.").arg(Text::nameOf(rules.unit)));
    sentences << (!hurts ? Text::tr("Find the least time.")
                  : rules.objective == Objective::Safest
                      ? Text::tr("Find the least damage, and then the least time.")
                      : Text::tr("Find the least time, and then the least damage."));
    add(hurts,
        rules.damage == DamageRule::OncePerKind
            ? Text::tr("Each kind of tower hurts once, when the hero first enters a cell that it reaches.")
        : rules.damage == DamageRule::OncePerTower
            ? Text::tr("Each single tower hurts once, when it first reaches the hero.")
            : Text::tr(
                  "Each tower hurts for every second of a move onto a cell that it reaches, and of a fight there."));
    add(hurts && rules.maxDamage, Text::tr("Take at most %1 damage.").arg(rules.maxDamage.value_or(0)));
    add(drainsGauge(map), Text::tr("The gauge holds %1.").arg(rules.gauge));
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
