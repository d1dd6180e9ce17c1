#include "solver/analysis/what_if.h"

#include "solver/analysis/removal_groups.h"
#include "solver/analysis/removal_scan.h"
#include "solver/analysis/way_through.h"
#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/traits.h"
#include "solver/search/routes.h"

#include <algorithm>

namespace dunzou {

WhatIf whatIf(const Terrain& terrain, const SearchOptions& options, const Progress& progress) {
    const Level& level = terrain.level();
    const Symbol floor = level.legend.floor();
    const SymbolSet removable(symbolsWhere(level.legend.pieces(), [&](const Piece& piece) {
        return !isPlainWall(piece) && !piece.start && !piece.goal && !actAlike(piece, level.legend[floor]);
    }));
    BitGrid pieces = removable.cellsIn(level.cells, options.stop);
    const Solution baseline = solve(terrain, options);
    WhatIf result{Answer::of(baseline), {}, pieces.count() + std::ssize(level.guards)};
    if (result.baseline.status == Status::Incomplete) {
        result.piecesUnsettled = result.piecesTried;
        return result;
    }
    auto scanned = scanRemovals(terrain, result.baseline, pieces, options.stop, progress);
    result.removals =
        scanned ? std::move(*scanned) : searchRemovals(terrain, baseline, pieces, options, progress);

    const std::int64_t left = pieces.count() + std::ssize(level.guards);
    std::int64_t tried = 0;
    const bool onlyWallsMatter =
        result.baseline.status == Status::Unreachable && terrain.takes(Shortcut::WallsDecide);
    Level changed = level;
    const auto tryChanged = [&](Position at, int guard) {
        throwIfCancelled(options.stop);
        if (!onlyWallsMatter || !level.isWalkable(at)) {
            if (const Answer answer = Answer::of(solve(changed, options));
                answer.status == Status::Incomplete)
                ++result.piecesUnsettled;
            else if (answer != result.baseline)
                result.removals.push_back({at, answer, guard});
        }
        if (progress && left == result.piecesTried)
            progress(++tried, left);
    };
    pieces.forEach([&](Position at) {
        changed.cells[at] = floor;
        tryChanged(at, 0);
        changed.cells[at] = level.cells[at];
    });
    for (int guard = 0; guard < std::ssize(level.guards); ++guard) {
        changed.guards = level.guards;
        changed.guards.erase(changed.guards.begin() + guard);
        tryChanged(level.guards[guard].path.front(), guard + 1);
    }

    std::ranges::sort(result.removals, [&](const Removal& a, const Removal& b) {
        throwIfCancelled(options.stop);
        return isBetter(a.answer, b.answer, level.rules.objective) ||
               (!isBetter(b.answer, a.answer, level.rules.objective) &&
                std::tie(a.guard, a.at) < std::tie(b.guard, b.at));
    });
    return result;
}

std::vector<Position> fewestCellsToClear(const Terrain& terrain, const std::stop_token& stop) {
    const Level& level = terrain.level();
    BitGrid starts = SymbolSet(symbolsWhere(level.legend.pieces(), &Piece::start)).cellsIn(level.cells, stop);
    if (level.start && level.cells.contains(*level.start))
        starts.insert(*level.start);
    Path way = wayThroughWalls(
        terrain, starts, [&](Position at) { return terrain.isMarkedAsGoal(at); }, Links::Ignored, stop);
    std::erase_if(way, [&](Position at) {
        return level.isWalkable(at) || (level.rules.startsOnWalls && starts.contains(at));
    });
    return way;
}

} // namespace dunzou
