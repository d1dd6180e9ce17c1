#include "solver/analysis/what_if.h"

#include <algorithm>
#include <deque>

namespace dunzou {
namespace {

bool isPiece(Cell cell) {
    return isTower(cell) || isMonster(cell);
}

} // namespace

WhatIf whatIf(const Map& map, const SearchOptions& options, const Progress& progress) {
    WhatIf result{Answer::of(solve(map, options)), {}, 0};
    const std::int64_t pieces = std::ranges::count_if(map.cells.values(), isPiece);
    Map changed = map;
    for (const Position at : map.cells.positions()) {
        if (!isPiece(map.cells[at]))
            continue;
        throwIfCancelled(options.stop);
        // Only a blocking piece can be what keeps the goal out of reach.
        if (result.baseline.status != Status::Unreachable || !map.isWalkable(at)) {
            changed.cells[at] = Cell::Floor;
            if (const Answer answer = Answer::of(solve(changed, options)); answer != result.baseline)
                result.removals.push_back({at, answer});
            changed.cells[at] = map.cells[at];
        }
        ++result.piecesTried;
        if (progress)
            progress(result.piecesTried, pieces);
    }
    std::ranges::stable_sort(result.removals, {}, [&](const Removal& removal) {
        const bool solved = removal.answer.status == Status::Solved;
        return std::pair(!solved,
                         rank(removal.answer.score, solved ? map.rules.objective : Objective::Safest));
    });
    return result;
}

std::vector<Position> fewestCellsToClear(const Map& map, const std::stop_token& stop) {
    // Breadth first, where walkable cells cost nothing and so jump the queue.
    constexpr std::uint8_t unseen = moves.size();
    Grid<std::uint8_t> moveInto(map.size(), unseen);
    moveInto[*map.start] = 0;
    std::vector<Position> layer{*map.start};
    while (moveInto[*map.goal] == unseen) {
        std::deque<Position> queue(layer.begin(), layer.end());
        layer.clear();
        for (; !queue.empty(); queue.pop_front()) {
            throwIfCancelled(stop);
            for (std::uint8_t move = 0; move < unseen; ++move) {
                const Position next = queue.front() + moves[move];
                if (!moveInto.contains(next) || moveInto[next] != unseen)
                    continue;
                moveInto[next] = move;
                if (map.isWalkable(next))
                    queue.push_back(next);
                else
                    layer.push_back(next);
            }
        }
    }

    std::vector<Position> blocked;
    for (Position at = *map.goal;; at = at - moves[moveInto[at]]) {
        if (!map.isWalkable(at))
            blocked.push_back(at);
        if (at == *map.start)
            break;
    }
    std::ranges::reverse(blocked);
    return blocked;
}

} // namespace dunzou
