#include "solver/search/fast/calm_cells.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/runs.h"
#include "solver/rules/mechanics/sentries.h"

namespace dunzou {

std::optional<BitGrid> cellsWhereTimingCounts(const Terrain& terrain, const std::stop_token& stop) {
    const Level& level = terrain.level();
    // A wait ends a run.
    if (!terrain.has(Feature::Waits) || !terrain.takes(Shortcut::CalmCells) || Runs::isUsedUnder(level.rules))
        return std::nullopt;
    const auto isRestless = [](const Piece& piece) {
        return !piece.open.empty() || piece.slide || piece.lift || piece.portal != Portal::None;
    };
    BitGrid restless = SymbolSet(terrain.symbolsWhere(isRestless)).cellsIn(level.cells, stop);
    if (terrain.sentries() != nullptr)
        restless |= terrain.sentries()->timedCover(stop);
    if (terrain.towers() != nullptr && terrain.has(Feature::DamageEverySecond))
        forEachBit(terrain.towers()->harmful(),
                   [&](int kind) { restless |= coverOfKind(level, kind, stop); });
    if (terrain.avoided()) {
        for (const Position at : terrain.avoided()->cellsIn(level, stop))
            restless.insert(at);
    }
    // The towers around a start have not been paid.
    for (const Position start : terrain.starts())
        restless.insert(start);
    BitGrid timed = restless;
    restless.forEach([&](Position at) {
        throwIfCancelled(stop);
        for (const Way& way : terrain.ways()) {
            if (level.cells.contains(at - way.offset))
                timed.insert(at - way.offset);
        }
    });
    return timed;
}

} // namespace dunzou
