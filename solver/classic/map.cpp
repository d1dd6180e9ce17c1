#include "solver/classic/as_level.h"

#include <mutex>

namespace dunzou {
namespace {

Legend makeLegend(const TowerKinds& towers) {
    Legend::Pieces pieces = Legend().pieces();
    for (Kind kind = 0; kind < kindCount; ++kind) {
        const auto& [name, range, damage, blocks] = towers[kind].value_or(TowerKind());
        pieces[symbolOf(tower(kind))] = {.name = name, .wall = blocks, .tower = Tower{range, damage}};
    }
    return Legend(std::move(pieces));
}

} // namespace

const TowerKinds& defaultTowers() {
    static const TowerKinds towers = [] {
        TowerKinds kinds;
        for (const Legend legend; const auto& [symbol, piece] : legend.pieces()) {
            if (piece.tower)
                kinds[kindOf(Cell{symbol})] = {piece.name, piece.tower->range, piece.tower->damage,
                                               piece.wall};
        }
        return kinds;
    }();
    return towers;
}

bool Rules::blocks(Cell cell) const {
    if (!isTower(cell))
        return cell == Cell::Wall;
    const auto& kind = towers[kindOf(cell)];
    return !kind || kind->blocks;
}

Legend legendOf(const TowerKinds& towers) {
    // A Hero asks at every step, nearly always for the same kinds. Not thread_local: MinGW frees such an
    // object before it runs its destructor.
    static std::mutex mutex;
    static std::optional<std::pair<TowerKinds, Legend>> last;
    const std::scoped_lock lock(mutex);
    if (!last || last->first != towers)
        last.emplace(towers, makeLegend(towers));
    return last->second;
}

Level levelOf(const Map& map) {
    const auto* symbols = reinterpret_cast<const Symbol*>(map.cells.values().data());
    return {map.name,
            {map.size(), std::vector(symbols, symbols + map.size().area())},
            map.start,
            map.goal,
            {map.rules.damage, map.rules.objective, map.rules.maxDamage},
            legendOf(map.rules.towers)};
}

Map Map::blank(Size size) {
    return {.cells = Grid<Cell>(size, Cell::Floor)};
}

Map Map::fromRows(const std::vector<std::string_view>& rows) {
    const Level level = Level::fromRows(rows, legendOf(defaultTowers()));
    Map map{{}, Grid<Cell>(level.size(), Cell::Floor), level.start, level.goal, {}};
    for (const Position at : level.cells.positions())
        map.cells[at] = Cell{level.cells[at]};
    return map;
}

} // namespace dunzou
