#include "solver/io/formats/recast.h"
#include "solver/problems/problem.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/tower_range.h"
#include "solver/search/solve.h"
#include "solver/text/text.h"

namespace dunzou {
namespace {

using From = Problem::End::From;

void breach(Misfits& misfits, const QString& message, std::vector<Position> cells = {}) {
    misfits.push_back({Misfit::Severity::PastLimits, message, std::move(cells)});
}

QString spelled(Range range) {
    if (range.most == std::numeric_limits<std::int64_t>::max())
        return Text::tr("at least %1").arg(range.least);
    return range.least == range.most ? QString::number(range.least)
                                     : Text::tr("%1 to %2").arg(range.least).arg(range.most);
}

/// Whether the format can say where this end of the map is.
void checkEndFits(const Problem& problem, const Level& map, bool isStart, Misfits& misfits) {
    const std::optional<Position>& at = isStart ? map.start : map.goal;
    const From from = (isStart ? problem.start : problem.goal).from;
    const Position corner = isStart ? Position{} : map.size().lastCell();
    const Symbol under = (isStart ? problem.alphabet.start : problem.alphabet.goal).under;
    const auto block = [&](const QString& ofStart, const QString& ofGoal) {
        misfit::block(misfits, (isStart ? ofStart : ofGoal).arg(Text::of(*at, map.size())), {*at});
    };
    if (from == From::Pieces || from == From::Border) {
        const std::string symbols =
            symbolsWhere(map.legend.pieces(), isStart                         ? &Piece::start
                                              : problem.endsOnLastCollected() ? &Piece::collect
                                                                              : &Piece::goal);
        if (at)
            block(Text::tr("the format cannot put a start at %1, except as a piece"),
                  Text::tr("the format cannot put a goal at %1, except as a piece"));
        else if (from == From::Pieces && (isStart || problem.needsGoalPiece) &&
                 !SymbolSet(symbols).occursIn(map.cells.values()))
            misfit::block(misfits, isStart ? Text::tr("there is no start") : Text::tr("there is no goal"));
    } else if (!at) {
        misfit::block(misfits, isStart ? Text::tr("there is no start") : Text::tr("there is no goal"));
    } else if (from == From::Corner && at != corner) {
        block(Text::tr("the start is at %1, but must be in the top left corner"),
              Text::tr("the goal is at %1, but must be in the bottom right corner"));
    } else if (from == From::Marker && !actAlike(map.pieceAt(*at), problem.legend()[under])) {
        block(Text::tr("the start at %1 must stand on floor"),
              Text::tr("the goal at %1 must stand on floor"));
    }
}

/// Whether a route from the goal to the start would be as good.
bool isSameBothWays(const Level& map) {
    const Rules& rules = map.rules;
    return !holds(map, [](const Piece& piece) { return !actAlike(piece, {}) && !isPlainWall(piece); }) &&
           std::ranges::count(rules.moves, Move::By::Offsets, &Move::by) == 0 && !map.facing &&
           !map.goalFacing;
}

/// Whether the input can say the map's size, its cells and its facings.
void checkShapeFits(const Problem& problem, const Level& map, Misfits& misfits) {
    const Size size = map.size();
    if (!problem.hasField(FieldRole::Floors))
        misfit::requireFloors(static_cast<int>(problem.floors.least), map, misfits);
    if (problem.isSquare() && size.rowsPerFloor() != size.columns)
        misfit::block(misfits, Text::tr("the format holds only square maps, not %1").arg(Text::of(size)));
    for (const auto& [side, length] : {std::pair{"rows", size.rowsPerFloor()}, {"columns", size.columns}}) {
        if (!problem.isSquare() && !problem.hasField(side) && !problem.ranges.at(side).contains(length))
            misfit::block(misfits,
                          Text::tr("the format has a fixed size, which is not %1").arg(Text::of(size)));
    }
    if (!problem.hasGrid() && holds(map, [&](const Piece& piece) {
            return !actAlike(piece, problem.legend()[problem.legend().floor()]);
        }))
        misfit::block(misfits, Text::tr("the format has no grid, so every cell must be floor"));
    const auto fits = [&](std::optional<char> facing, FieldRole role, const Problem::End& end) {
        return problem.hasField(role) ? facing.has_value() : !map.rules.turns || facing == end.facing;
    };
    if (!fits(map.facing, FieldRole::Facing, problem.start))
        misfit::block(misfits, map.facing ? Text::tr("the format cannot hold the start's facing")
                                          : Text::tr("the format needs a facing at the start"));
    if (!fits(map.goalFacing, FieldRole::GoalFacing, problem.goal))
        misfit::block(misfits, map.goalFacing ? Text::tr("the format cannot hold the goal's facing")
                                              : Text::tr("the format needs a facing at the goal"));
    if (problem.alphabet.endsShareMarker() && map.start && map.goal && map.goal < map.start)
        misfits.push_back({isSameBothWays(map) ? Misfit::Severity::Unwritten : Misfit::Severity::Blocking,
                           Text::tr("the format takes the first end in reading order for the start"),
                           {*map.goal, *map.start}});
}

void checkCounts(const Problem& problem, const Level& map, Misfits& misfits) {
    for (const auto& [symbol, piece] : problem.legend().pieces()) {
        const auto range = problem.counts.find(symbol);
        if (range == problem.counts.end() && piece.portal != Portal::Forced)
            continue;
        const BitGrid cells = SymbolSet({&symbol, 1}).cellsIn(map.cells);
        const std::int64_t count = cells.count();
        if (range != problem.counts.end() ? !range->second.contains(count) : count != 0 && count != 2) {
            breach(misfits,
                   Text::tr("the judge allows %1 of '%2', not %3")
                       .arg(range != problem.counts.end() ? spelled(range->second) : Text::tr("0 or 2"),
                            QString(symbol), QString::number(count)),
                   misfit::placesOf(cells).second);
        }
    }
}

void checkFrame(const Problem& problem, const Level& map, Misfits& misfits) {
    BitGrid gaps(map.size());
    const Position last = map.size().lastCell();
    for (int row = 0; row <= last.row; ++row) {
        const int step = row == 0 || row == last.row ? 1 : std::max(last.column, 1);
        for (Position at{row, 0}; at.column <= last.column; at.column += step) {
            if ((map.cells[at] != problem.frame || at == map.start) && at != map.goal &&
                !map.pieceAt(at).goal)
                gaps.insert(at);
        }
    }
    if (auto [named, cells] = misfit::placesOf(gaps); !cells.empty())
        breach(misfits,
               Text::tr("the judge wants '%1' all round the edge; it is missing at %2")
                   .arg(QString(*problem.frame), named),
               std::move(cells));
}

} // namespace

void Problem::checkFit(const Level& map, int caseNumber, Misfits& misfits) const {
    if (count == Count::One)
        misfit::requireSingleCase(caseNumber, misfits);
    misfit::requirePiecesOf(legendFor(map), map, misfits);
    checkEndFits(*this, map, true, misfits);
    checkEndFits(*this, map, false, misfits);
    if (start.from == From::Marker && goal.from == From::Marker && map.start && map.start == map.goal)
        misfit::block(misfits,
                      Text::tr("start and goal share the cell %1").arg(Text::of(*map.start, map.size())),
                      {*map.start});
    checkShapeFits(*this, map, misfits);

    // The rules that the case would have once it is written and read again.
    Level rewritten{.rules = rules};
    std::vector<std::string> fields = ownFields();
    fields.insert(fields.end(), {gaugeField, limitField});
    for (const std::string& field : fields) {
        if (const auto value = field.empty() ? std::nullopt : valueOf(field, map); value >= 0)
            setField(field, *value, rewritten);
        else if (!field.empty() && field != limitField)
            misfit::block(misfits,
                          Text::tr("the case has no number '%1'").arg(QString::fromStdString(field)));
    }
    misfit::requireRules(rewritten.rules, goal.from == From::Border, map, misfits);
}

void Problem::checkLimits(const Level& map, int caseNumber, Misfits& misfits) const {
    const Range rows = ranges.at("rows");
    const Range columns = ranges.at("columns");
    if (!rows.contains(map.size().rowsPerFloor()) || !columns.contains(map.cells.columns())) {
        breach(misfits, rows == columns
                            ? Text::tr("%1 is outside the judge's limit of %2 a side")
                                  .arg(Text::of(map.size()), spelled(rows))
                            : Text::tr("%1 is outside the judge's limit of %2 rows and %3 columns")
                                  .arg(Text::of(map.size()), spelled(rows), spelled(columns)));
    }
    if (!floors.contains(map.size().floors))
        breach(misfits,
               Text::tr("the judge allows %1 floors, not %2").arg(spelled(floors)).arg(map.size().floors));
    if (const Range cases = ranges.at("cases"); caseNumber == cases.most + 1)
        breach(misfits, Text::tr("the judge's limit is %1 cases a file").arg(cases.most));
    for (const std::string& field : ownFields()) {
        if (const std::int64_t value = *valueOf(field, map); !ranges.at(field).contains(value)) {
            breach(misfits, Text::tr("%1 is %2, outside the judge's limit of %3")
                                .arg(QString::fromStdString(field), QString::number(value),
                                     spelled(ranges.at(field))));
        }
    }
    if (const Legend own = legendFor(map); map.legend == own)
        checkSymbols(map, misfits);
    else
        checkSymbols(Recast(map.legend, own)(map), misfits);
}

void Problem::checkSymbols(const Level& map, Misfits& misfits) const {
    for (const bool isStart : {true, false}) {
        const std::optional<Position>& at = isStart ? map.start : map.goal;
        const std::string& allowed = (isStart ? start : goal).allowedUnder;
        if (at && !allowed.empty() && allowed.find(map.cells[*at]) == allowed.npos) {
            const QString message = isStart ? Text::tr("the judge allows only '%1' on the start")
                                            : Text::tr("the judge allows only '%1' on the goal");
            breach(misfits, message.arg(QString::fromStdString(allowed)), {*at});
        }
    }
    if (startsInCorner && map.start && map.start != Position())
        breach(misfits,
               Text::tr("the start is at %1, but must be in the top left corner")
                   .arg(Text::of(*map.start, map.size())),
               {*map.start});
    if (endsDiffer && map.start && map.start == map.goal)
        breach(misfits, Text::tr("start and goal share the cell %1").arg(Text::of(*map.start, map.size())),
               {*map.start});
    for (const Position tower : hasSafeEnds ? towersWatchingEnds(map) : Path())
        breach(misfits,
               Text::tr("the judge lets no deadly tower reach an end, but that at %1 does")
                   .arg(Text::of(tower, map.size())),
               {tower});
    checkCounts(*this, map, misfits);
    if (frame)
        checkFrame(*this, map, misfits);
    const Position last = map.size().lastCell();
    if (const auto& at = map.goal; hasGoalOnEdge && at && at->row > 0 && at->column > 0 &&
                                   at->row < last.row && at->column < last.column)
        breach(misfits,
               Text::tr("the judge wants the goal on the edge, not at %1").arg(Text::of(*at, map.size())),
               {*at});
}

void Problem::checkRoute(const Level& map, Misfits& misfits, const std::stop_token& stop) const {
    if (output.none)
        return;
    const Solution solution = solve(map, {stop});
    if (solution.status == Status::Incomplete && solution.route.path.empty())
        misfits.push_back(
            {.severity = Misfit::Severity::PastLimits,
             .message = Text::tr(
                 "the judge promises a route, and the search met its memory bound before it found one"),
             .isUnsettled = true});
    else if (solution.status != Status::Solved && solution.status != Status::Incomplete)
        breach(misfits, Text::tr("the judge promises a route, but there is none"));
}

} // namespace dunzou
