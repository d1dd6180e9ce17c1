#include "solver/judge/legality.h"

#include "solver/rules/mechanics/tower_range.h"
#include "solver/rules/traits.h"

#include <algorithm>

namespace dunzou {
namespace {

using From = Problem::End::From;

bool isEndOrLink(const Piece& piece) {
    return piece.start || piece.goal || piece.key || piece.fire || piece.portal != Portal::None;
}

void mendEnd(Level& map, const Problem& problem, bool isStart) {
    const Problem::End& end = isStart ? problem.start : problem.goal;
    std::optional<Position>& at = isStart ? map.start : map.goal;
    if (end.from == From::Corner || (isStart && problem.startsInCorner))
        at = isStart ? Position{} : map.size().lastCell();
    if (!at)
        return;
    Symbol& under = map.cells[*at];
    if (end.from == From::Marker)
        under = (isStart ? problem.alphabet.start : problem.alphabet.goal).under;
    else if (!end.allowedUnder.empty() && end.allowedUnder.find(under) == std::string::npos)
        under = end.allowedUnder.front();
    else if (end.allowedUnder.empty() && map.legend[under].wall)
        under = map.legend.floor();
}

} // namespace

Cast::Cast(const Problem& problem)
    : floor(problem.legend().floor()), obstacle(floor), costliest(floor),
      hasTowers(!problem.legend().kinds().empty()),
      movesPlainly(problem.rules.moves == Rules().moves && !problem.rules.turns && problem.floors.most == 1 &&
                   symbolsWhere(problem.legend().pieces(), [](const Piece& piece) {
                       return piece.exits || piece.slide;
                   }).empty()) {
    const Legend& legend = problem.legend();
    const auto hardness = [&](Symbol symbol) {
        const Piece& piece = legend[symbol];
        return std::tuple(piece.wall, !piece.wall || !piece.tower,
                          piece.door || piece.shut || !piece.open.empty(), piece.drain && !piece.refill,
                          piece.cost + piece.fight, piece.tower.has_value());
    };
    for (const auto& [symbol, piece] : legend.pieces()) {
        if (!isEndOrLink(piece) && !problem.counts.contains(symbol) && hardness(symbol) > hardness(obstacle))
            obstacle = symbol;
    }
    for (const auto& [symbol, piece] : legend.pieces()) {
        const bool isOnlyAnObstacle = symbol == obstacle && (piece.wall || legend.pieces().size() <= 3);
        if (symbol == floor || isOnlyAnObstacle || isEndOrLink(piece) || piece.door ||
            problem.counts.contains(symbol))
            continue;
        common += symbol;
        if (!piece.wall && hardness(symbol) > hardness(costliest))
            costliest = symbol;
    }
}

bool isInFrame(const Problem& problem, Size size, Position at) {
    return problem.frame && size.hasOnEdge(at);
}

void blind(Level& map, Position tower) {
    map.cells[tower] =
        map.pieceAt(tower).wall ? map.legend.wall().value_or(map.legend.floor()) : map.legend.floor();
}

bool mendSymbols(Level& map, const Problem& problem) {
    if (problem.frame) {
        for (const Position at : map.cells.positions()) {
            if (isInFrame(problem, map.size(), at) && !map.pieceAt(at).goal)
                map.cells[at] = *problem.frame;
        }
    }
    if (problem.alphabet.endsShareMarker() && map.goal < map.start)
        std::swap(map.start, map.goal);
    mendEnd(map, problem, true);
    mendEnd(map, problem, false);
    for (const Position tower : problem.hasSafeEnds ? towersWatchingEnds(map) : Path())
        blind(map, tower);
    for (const auto& [symbol, piece] : map.legend.pieces()) {
        if (piece.portal == Portal::Forced && !problem.counts.contains(symbol) &&
            std::ranges::count(map.cells.values(), symbol) != 2)
            std::ranges::replace(map.cells.values(), symbol, map.legend.floor());
    }
    Misfits misfits;
    problem.checkFit(map, 1, misfits);
    if (misfits.empty())
        problem.checkSymbols(map, misfits);
    // A program may count on a frame that is whole, unless the goal is promised to be a gap in it.
    return misfits.empty() && (!map.goal || problem.goal.from == From::Corner ||
                               isInFrame(problem, map.size(), *map.goal) == problem.hasGoalOnEdge);
}

Level withEndsApart(Grid<Symbol> cells, const Problem& problem) {
    Level map = problem.levelWith(std::move(cells));
    const Position last = map.size().lastCell();
    const bool isFramed = problem.frame && std::min(last.row, last.column) >= 2;
    if (problem.start.from != From::Corner)
        map.start = isFramed           ? Position{1, 1}
                    : map.borderIsGoal ? Position{(map.size().rowsPerFloor() - 1) / 2, last.column / 2}
                                       : Position{};
    if (problem.goal.from != From::Corner && !map.borderIsGoal)
        map.goal = isFramed ? last - Position{problem.hasGoalOnEdge ? 0 : 1, 1} : last;
    mendSymbols(map, problem);
    return map;
}

Level blankCase(const Problem& problem, Size size) {
    size = size.stacked(static_cast<int>(
        std::clamp<std::int64_t>(std::max(size.floors, 2), problem.floors.least, problem.floors.most)));
    Level map = withEndsApart(Grid<Symbol>(size, problem.legend().floor()), problem);
    for (const auto& [at, from] :
         {std::pair{&map.start, problem.start.from}, {&map.goal, problem.goal.from}}) {
        if (from == From::Pieces)
            map.cells[*std::exchange(*at, std::nullopt)] = problem.endSymbols(at == &map.start).front();
    }
    // Things to collect that the problem demands take the last free cells.
    for (const Symbol symbol : symbolsWhere(map.legend.pieces(), &Piece::collect)) {
        std::int64_t missing =
            problem.counts.at(symbol).least - std::ranges::count(map.cells.values(), symbol);
        for (auto number = static_cast<int>(size.area()) - 1; number >= 0 && missing > 0; --number) {
            if (const Position at = size.cellNumbered(number);
                map.cells[at] == map.legend.floor() && at != map.start && at != map.goal) {
                map.cells[at] = symbol;
                --missing;
            }
        }
    }
    map.facing = problem.hasField(FieldRole::Facing) ? 'R' : map.facing;
    map.goalFacing = problem.hasField(FieldRole::GoalFacing) ? 'R' : map.goalFacing;
    for (const std::string& field : problem.ownFields()) {
        const auto [least, most] = problem.ranges.at(field);
        const std::int64_t handy = field == problem.limitField ? 4 * (size.rows + size.columns) : 1;
        problem.setField(field, std::clamp(handy, least, most), map);
    }
    return map;
}

bool makeLegal(Level& map, const Problem& problem) {
    if (!mendSymbols(map, problem))
        return false;
    Misfits misfits;
    problem.checkLimits(map, 1, misfits);
    problem.checkRoute(map, misfits, {});
    return misfits.empty();
}

} // namespace dunzou
