#include "solver/io/formats/misfit.h"

#include "solver/io/formats/recast.h"
#include "solver/io/formats/rule_names.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/text/text.h"

#include <QStringList>

#include <algorithm>

namespace dunzou::misfit {
namespace {

/// `message` takes the places as its last argument.
void forbid(const Level& map, const std::string& symbols, const QString& message, Misfits& misfits) {
    if (const SymbolSet set(symbols); set.occursIn(map.cells.values())) {
        auto [named, cells] = placesOf(set.cellsIn(map.cells));
        block(misfits, message.arg(named), std::move(cells));
    }
}

} // namespace

void block(Misfits& misfits, const QString& message, std::vector<Position> cells) {
    misfits.push_back({Misfit::Severity::Blocking, message, std::move(cells)});
}

std::pair<QString, std::vector<Position>> placesOf(const BitGrid& cells) {
    constexpr std::int64_t mostNamed = 5;
    std::vector<Position> listed;
    cells.forEach([&](Position at) {
        if (listed.size() < Misfit::mostCellsListed)
            listed.push_back(at);
    });
    const std::int64_t count = cells.count();
    QStringList places;
    for (const Position at : std::span(listed).first(std::min(count, mostNamed)))
        places << Text::of(at, cells.size());
    const QString named = places.join(", ");
    return {count > mostNamed ? Text::tr("%1 and %2 more").arg(named).arg(count - mostNamed) : named, listed};
}

void requirePiecesOf(const Legend& legend, const Level& map, Misfits& misfits) {
    if (!map.name.empty())
        misfits.push_back(
            {Misfit::Severity::Unwritten, Text::tr("the format does not keep the map's name"), {}});
    if (map.legend == legend)
        return;
    const Recast recast(map.legend, legend);
    const Legend defaults;
    std::string monsters;
    std::string towers;
    std::string others;
    std::string undefined;
    for (const auto& [symbol, piece] : map.legend.pieces()) {
        const bool isMatched = recast.unmatched().find(symbol) == std::string::npos;
        const bool isStandard =
            (defaults.has(symbol) && piece == defaults[symbol]) ||
            (isMatched && (piece.name.empty() || piece.name == legend[recast(symbol)].name));
        if (piece.tower && !isStandard)
            block(misfits,
                  Text::tr("the format cannot hold the custom tower kind %1").arg(QLatin1Char(symbol)));
        else if (!isStandard)
            undefined += symbol;
        if (!isMatched)
            (piece.tower                                                                      ? towers
             : actAlike(piece, {.fight = piece.fight, .once = piece.once}) && piece.fight > 0 ? monsters
                                                                                              : others) +=
                symbol;
    }
    forbid(map, monsters, Text::tr("the format has no such monsters, but they stand at %1"), misfits);
    forbid(map, towers, Text::tr("the format has no such towers, but they stand at %1"), misfits);
    forbid(map, others, Text::tr("the format has no such pieces, but they stand at %1"), misfits);
    if (!undefined.empty()) {
        misfits.push_back({Misfit::Severity::Unwritten,
                           Text::tr("the format does not keep the definitions of the pieces %1")
                               .arg(QString::fromStdString(undefined)),
                           {}});
    }
}

void requireRules(const Rules& rules, bool borderIsGoal, const Level& map, Misfits& misfits) {
    const Rules& own = map.rules;
    const auto spelled = [](auto choice) { return QString::fromLatin1(QByteArrayView(nameOf(choice))); };
    const auto mostSeconds = [](const std::optional<TimeLimit>& limit) {
        return limit ? std::optional(limit->mostSeconds()) : std::nullopt;
    };
    if (own.damage != rules.damage)
        block(misfits, Text::tr("the format cannot hold the damage rule %1").arg(spelled(own.damage)));
    if (own.objective != rules.objective)
        block(misfits, Text::tr("the format cannot hold the objective %1").arg(spelled(own.objective)));
    if (own.maxDamage != rules.maxDamage)
        block(misfits,
              own.maxDamage
                  ? Text::tr("the format cannot hold the damage cap (max_damage) of %1").arg(*own.maxDamage)
                  : Text::tr("the format has a damage cap of %1").arg(*rules.maxDamage));
    if (own.gauge != rules.gauge)
        block(misfits, Text::tr("the gauge is %1, but the format's is %2").arg(own.gauge).arg(rules.gauge));
    if (mostSeconds(own.timeLimit) != mostSeconds(rules.timeLimit))
        block(misfits,
              own.timeLimit
                  ? Text::tr("the format cannot hold the time limit of %1 s").arg(own.timeLimit->seconds)
                  : Text::tr("the format needs a time limit"));
    if (own.startCosts != rules.startCosts || own.extraSeconds != rules.extraSeconds)
        block(misfits, Text::tr("the format adds other seconds to the answer than the map's rules do"));
    if (own.moves != rules.moves)
        block(misfits, Text::tr("the format has other moves than the map's rules"));
    if (own.turns != rules.turns)
        block(misfits, Text::tr("the format has other rules for turning than the map"));
    if (own.wait != rules.wait)
        block(misfits, own.wait ? Text::tr("the format does not let the hero wait")
                                : Text::tr("the format lets the hero wait, and the map's rules do not"));
    if (!map.guards.empty())
        block(misfits, Text::tr("the format cannot hold guards"), {map.guards.front().path.front()});
    if (own.startsOnWalls != rules.startsOnWalls && holds(map, &Piece::wall) &&
        (!map.start || !map.isWalkable(*map.start) || holds(map, &Piece::start)))
        block(misfits,
              Text::tr("the format and the map's rules differ on whether the hero may start on a wall"));
    if (own.unit != rules.unit)
        misfits.push_back(
            {Misfit::Severity::Unwritten,
             Text::tr("the format counts %1, not %2").arg(Text::nameOf(rules.unit), Text::nameOf(own.unit)),
             {}});
    if (map.borderIsGoal != borderIsGoal)
        block(misfits, borderIsGoal ? Text::tr("the format makes the border the goal")
                                    : Text::tr("the format cannot make the border a goal"));
}

void requireEndsOnFloor(const Level& map, Misfits& misfits) {
    if (!map.start)
        block(misfits, Text::tr("there is no start"));
    if (!map.goal)
        block(misfits, Text::tr("there is no goal"));
    if (map.start && !actAlike(map.pieceAt(*map.start), {}))
        block(misfits, Text::tr("the start at %1 must stand on floor").arg(Text::of(*map.start, map.size())),
              {*map.start});
    if (map.goal && !actAlike(map.pieceAt(*map.goal), {}))
        block(misfits, Text::tr("the goal at %1 must stand on floor").arg(Text::of(*map.goal, map.size())),
              {*map.goal});
    if (map.start && map.start == map.goal)
        block(misfits, Text::tr("start and goal share the cell %1").arg(Text::of(*map.start, map.size())),
              {*map.start});
}

void requireFloors(int floors, const Level& map, Misfits& misfits) {
    if (map.size().floors != floors)
        block(misfits,
              Text::tr("the map has %1 floors, but the format has %2").arg(map.size().floors).arg(floors));
}

void requireSingleCase(int caseNumber, Misfits& misfits) {
    if (caseNumber == 2)
        block(misfits, Text::tr("the format holds only one map"));
}

} // namespace dunzou::misfit
