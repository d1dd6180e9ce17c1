#include "solver/text/piece_words.h"

#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

QString commonNounFor(const Piece& piece) {
    for (const auto& [applies, noun] :
         {std::pair<bool, QString>{piece.start, Text::tr("start")},
          {piece.goal, Text::tr("goal")},
          {piece.tower && piece.tower->deadly, Text::tr("watcher")},
          {piece.tower.has_value(), Text::tr("tower")},
          {piece.fire, Text::tr("fire")},
          {piece.wall, Text::tr("wall")},
          {piece.door.has_value(), Text::tr("door")},
          {piece.key, Text::tr("key")},
          {piece.gate.has_value(), Text::tr("gate")},
          {piece.isSwitch, Text::tr("switch")},
          {piece.collect, Text::tr("thing to collect")},
          {piece.portal != Portal::None, Text::tr("portal")},
          {piece.fight > 0, Text::tr("monster")},
          {piece.slide, Text::tr("slippery cell")},
          {piece.lift, Text::tr("lift")},
          {piece.exits.has_value(), Text::tr("one-way cell")},
          {piece.cost == 1 && !piece.drain && piece.open.empty(), Text::tr("open cell")}}) {
        if (applies)
            return noun;
    }
    return Text::tr("cell");
}

/// "0, 2-9".
QString inRuns(const std::string& symbols) {
    QStringList runs;
    for (auto first = symbols.begin(); first != symbols.end();) {
        auto end = first + 1;
        while (end != symbols.end() && *end == end[-1] + 1)
            ++end;
        end = end - first > 2 ? end : first + 1;
        runs << (end - first > 1 ? QString(*first) + '-' + end[-1] : QString(*first));
        first = end;
    }
    return runs.join(", ");
}

} // namespace

GaugeUse gaugeUseOf(const Legend& legend, const Rules& rules) {
    const Piece& floor = legend[legend.floor()];
    const bool piecesDrain = !symbolsWhere(legend.pieces(), &Piece::drain).empty();
    if (std::ranges::any_of(rules.moves, &Move::drain))
        return piecesDrain ? GaugeUse::Other : GaugeUse::Jumps;
    if (floor.drain)
        return GaugeUse::Steps;
    if (floor.refill)
        return GaugeUse::BreaksInARow;
    return piecesDrain && symbolsWhere(legend.pieces(), &Piece::refill).empty() ? GaugeUse::Breaks
                                                                                : GaugeUse::Other;
}

QString describeGauge(GaugeUse use, std::int64_t amount) {
    switch (use) {
    case GaugeUse::Breaks:
        return amount == 1 ? Text::tr("1 wall to break") : Text::tr("%1 walls to break").arg(amount);
    case GaugeUse::BreaksInARow:
        return amount == 1 ? Text::tr("1 obstacle in a row") : Text::tr("%1 obstacles in a row").arg(amount);
    case GaugeUse::Jumps: return amount == 1 ? Text::tr("1 jump") : Text::tr("%1 jumps").arg(amount);
    case GaugeUse::Steps:
        return amount == 1 ? Text::tr("1 step in hand") : Text::tr("%1 steps in hand").arg(amount);
    case GaugeUse::Other: break;
    }
    return Text::tr("a gauge of %1").arg(amount);
}

QString describePieces(const Legend& legend, const std::string& symbols) {
    const Piece& first = legend[symbols.front()];
    const bool shareAName = !first.name.empty() && std::ranges::all_of(symbols, [&](Symbol symbol) {
        return legend[symbol].name == first.name;
    });
    return Text::tr("%1 (%2)").arg(shareAName ? Text::pieceName(legend, symbols.front()).toLower()
                                              : commonNounFor(first),
                                   inRuns(symbols));
}

} // namespace dunzou
