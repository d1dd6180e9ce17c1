// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/mechanics/fire.h"

#include "solver/model/legend_tables.h"

namespace dunzou {

Fire::Fire(const Level& level, std::vector<Position> sources, const std::stop_token& stop)
    : secondOf_(level.size(), unburnt) {
    const Legend::Tables& tables = level.legend.tables();
    const auto burns = [&](Symbol symbol) {
        return !tables[symbol].piece->wall && !tables[symbol].piece->fireproof;
    };
    std::vector<Position> edge = std::move(sources);
    for (const Position at : edge)
        secondOf_[at] = 0;
    for (std::vector<Position> next; !edge.empty(); edge.swap(next)) {
        throwIfCancelled(stop);
        duration_ = secondOf_[edge.front()];
        next.clear();
        for (const Position from : edge) {
            for (const Position move : moves) {
                const Position to = from + move;
                if (secondOf_.contains(to) && secondOf_[to] == unburnt && burns(level.cells[to])) {
                    secondOf_[to] = duration_ + 1;
                    next.push_back(to);
                }
            }
        }
    }
}

} // namespace dunzou
