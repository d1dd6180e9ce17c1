#include "solver/analysis/what_if.h"

#include "solver/search/routes.h"

#include <algorithm>
#include <deque>

namespace dunzou {

WhatIf whatIf(const Level& level, const SearchOptions& options, const Progress& progress) {
    const Terrain terrain(level, options.stop);
    const Symbol floor = level.legend.floor();
    const SymbolSet removable(symbolsWhere(level.legend.pieces(), [&](const Piece& piece) {
        return !isPlainWall(piece) && !piece.start && !piece.goal && !actAlike(piece, level.legend[floor]);
    }));
    const BitGrid pieces = removable.cellsIn(level.cells, options.stop);
    const std::int64_t pieceCount = pieces.count();

    WhatIf result{Answer::of(solve(terrain, options)), {}, 0};
    const bool onlyWallsMatter =
        result.baseline.status == Status::Unreachable && terrain.hasOnlyWalls() && !level.rules.timeLimit;
    Level changed = level;
    pieces.forEach([&](Position at) {
        throwIfCancelled(options.stop);
        if (!onlyWallsMatter || !level.isWalkable(at)) {
            changed.cells[at] = floor;
            if (const Answer answer = Answer::of(solve(changed, options)); answer != result.baseline)
                result.removals.push_back({at, answer});
            changed.cells[at] = level.cells[at];
        }
        ++result.piecesTried;
        if (progress)
            progress(result.piecesTried, pieceCount);
    });
    std::ranges::stable_sort(result.removals, {}, [&](const Removal& removal) {
        const Status status = removal.answer.status;
        return std::tuple(
            status != Status::Solved, status != Status::OverBudget,
            rank(removal.answer.score, status == Status::Solved ? level.rules.objective : Objective::Safest));
    });
    return result;
}

std::vector<Position> fewestCellsToClear(const Terrain& terrain, const std::stop_token& stop) {
    // Breadth first, where walkable cells cost nothing and so jump the queue.
    constexpr std::uint8_t unseen = moves.size();
    constexpr std::uint8_t isStart = unseen + 1;
    const Level& level = terrain.level();
    Grid<std::uint8_t> moveInto(level.size(), unseen);
    std::deque<Position> queue;
    std::deque<Position> behindOneMoreWall;
    const auto reach = [&](Position at, std::uint8_t move) {
        if (!moveInto.contains(at) || moveInto[at] != unseen)
            return;
        moveInto[at] = move;
        (terrain.walkable().contains(at) ? queue : behindOneMoreWall).push_back(at);
    };
    if (level.start)
        reach(*level.start, isStart);
    SymbolSet(symbolsWhere(level.legend.pieces(), &Piece::start))
        .cellsIn(level.cells, stop)
        .forEach([&](Position at) { reach(at, isStart); });
    for (;; queue.pop_front()) {
        throwIfCancelled(stop);
        if (queue.empty())
            queue.swap(behindOneMoreWall);
        if (terrain.isGoal(queue.front()))
            break;
        for (std::uint8_t move = 0; move < unseen; ++move)
            reach(queue.front() + moves[move], move);
    }

    std::vector<Position> blocked;
    for (Position at = queue.front();; at = at - moves[moveInto[at]]) {
        if (!level.isWalkable(at))
            blocked.push_back(at);
        if (moveInto[at] == isStart)
            break;
    }
    std::ranges::reverse(blocked);
    return blocked;
}

} // namespace dunzou
