#include "solver/analysis/way_through.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/forced_portals.h"
#include "solver/rules/mechanics/lifts.h"

#include <deque>

namespace dunzou {

Path wayThroughWalls(const Terrain& terrain, const BitGrid& sources,
                     const std::function<bool(Position)>& isTarget, Links links,
                     const std::stop_token& stop) {
    // The search is breadth first. Walkable cells cost nothing, and so come before any wall.
    const Level& level = terrain.level();
    const Size size = level.size();
    constexpr Position unseen{-1, -1};
    Grid<Position> before(size, filled(size.area(), unseen, stop));
    std::deque<Position> queue;
    std::deque<Position> behindOneMoreWall;
    const auto reach = [&](Position at, Position from) {
        if (before[at] != unseen)
            return;
        before[at] = from;
        (terrain.walkable().contains(at) || (at == from && level.rules.startsOnWalls) ? queue
                                                                                      : behindOneMoreWall)
            .push_back(at);
    };
    std::array<bool, 128> isLinked{};
    const auto followLinks = [&](Position from) {
        const Piece& piece = level.pieceAt(from);
        // Only a step onto a lift or a forced portal throws the hero, and he already stands on a source.
        const bool isEntered = before[from] != from;
        if (Lifts::isUsedBy(piece) && isEntered)
            reach(size.liftedFrom(from), from);
        if ((piece.portal == Portal::Optional ||
             (piece.portal == Portal::Forced && isEntered && twinOf(terrain, from))) &&
            !std::exchange(isLinked[level.cells[from]], true))
            forEachCellWith(level.cells[from], level.cells, stop, [&](Position twin) { reach(twin, from); });
    };

    sources.forEach([&](Position at) {
        throwIfCancelled(stop);
        reach(at, at);
    });
    for (;; queue.pop_front()) {
        throwIfCancelled(stop);
        if (queue.empty())
            queue.swap(behindOneMoreWall);
        if (queue.empty())
            return {};
        const Position from = queue.front();
        if (isTarget(from))
            break;
        for (std::size_t way = 0; way < terrain.ways().size(); ++way) {
            const Step step{{Action::Type::Move, static_cast<std::uint8_t>(way)},
                            from + terrain.ways()[way].offset};
            if (before.contains(step.to) && terrain.isClear(from, step))
                reach(step.to, from);
        }
        if (links == Links::Followed)
            followLinks(from);
    }
    Path way{queue.front()};
    while (before[way.back()] != way.back())
        way.push_back(before[way.back()]);
    std::ranges::reverse(way);
    return way;
}

} // namespace dunzou
