#include "solver/analysis/lecture/estimate.h"

#include "solver/search/fast/level_queue.h"

namespace dunzou {
namespace {

/// The least that a step of this way can take on the map.
int cheapestStep(const Terrain& terrain, const Way& way) {
    const int factor = way.move->run > 1 ? 0 : way.move->cost;
    int cheapest = std::numeric_limits<int>::max();
    for (const Symbol symbol : terrain.symbolsWhere(std::not_fn(&Piece::wall))) {
        const Piece& piece = terrain.level().legend[symbol];
        cheapest = std::min(
            {cheapest, piece.cost * factor + piece.fight, piece.once || piece.spends ? factor : cheapest});
    }
    return cheapest;
}

} // namespace

Grid<int> estimatesOf(const Terrain& terrain, const std::stop_token& stop) {
    constexpr int unknown = std::numeric_limits<int>::max();
    const Size size = terrain.level().size();
    Grid<int> estimates(size, unknown);
    LevelQueue<Position> queue;
    const auto offer = [&](Position at, int seconds) {
        if (const auto total = static_cast<int>(std::min<std::int64_t>(queue.level() + seconds, unknown - 1));
            total < estimates[at]) {
            estimates[at] = total;
            queue.push(static_cast<std::uint32_t>(total - queue.level()), at);
        }
    };
    Path portals;
    for (const Position at : estimates.positions()) {
        if (terrain.isGoal(at))
            offer(at, 0);
        if (terrain.pieceAt(at).portal != Portal::None)
            portals.push_back(at);
    }
    std::vector<int> seconds;
    for (const Way& way : terrain.ways())
        seconds.push_back(cheapestStep(terrain, way));
    const auto offerAllThatLeadTo = [&](Position at) {
        for (std::size_t i = 0; i < seconds.size(); ++i) {
            const Way& way = terrain.ways()[i];
            if (const Position from = at - way.offset; way.staysOn(size, at, from))
                offer(from, seconds[i]);
        }
        if (const Position below = size.liftingTo(at); terrain.pieceAt(below).lift)
            offer(below, 0);
        for (const Piece& piece = terrain.pieceAt(at);
             piece.portal != Portal::None && !piece.wall && !portals.empty(); portals.pop_back())
            offer(portals.back(), 0);
    };
    for (Path due; queue.takeDue(due);) {
        throwIfCancelled(stop);
        for (const Position at : due) {
            if (estimates[at] == queue.level())
                offerAllThatLeadTo(at);
        }
    }
    std::ranges::replace(estimates.values(), unknown, 0);
    return estimates;
}

} // namespace dunzou
