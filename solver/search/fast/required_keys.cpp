#include "solver/search/fast/required_keys.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/keys.h"

#include <deque>

namespace dunzou {
namespace {

constexpr Mask noWayThere = ~Mask{0};

/// For each cell, the keys whose doors lie on every way to it. This is the data-flow form of dominators: a
/// cell is visited again whenever a new way to it needs fewer.
Grid<Mask> keysOnEveryWay(const Terrain& terrain, const std::stop_token& stop) {
    const Level& level = terrain.level();
    const Size size = level.size();
    std::array<Mask, 128> toEnter{};
    for (const auto& [symbol, piece] : level.legend.pieces())
        toEnter[symbol] = piece.wall ? noWayThere : piece.door ? level.legend.keyBit(*piece.door) : 0;
    Grid<Mask> needs(size, filled(size.area(), noWayThere, stop));
    std::array<Mask, 128> ofPortals{};
    ofPortals.fill(noWayThere);
    std::deque<Position> queue(terrain.starts().begin(), terrain.starts().end());
    for (const Position start : queue)
        needs[start] = 0;
    for (; !queue.empty(); queue.pop_front()) {
        throwIfCancelled(stop);
        const Position from = queue.front();
        const auto offer = [&, before = needs[from]](Position to) {
            if (const Mask both = needs[to] & (before | toEnter[level.cells[to]]);
                std::exchange(needs[to], both) != both)
                queue.push_back(to);
        };
        for (const Way& way : terrain.ways()) {
            if (const Position to = from + way.offset; way.staysOn(size, from, to))
                offer(to);
        }
        const Symbol symbol = level.cells[from];
        if (level.legend[symbol].lift)
            offer(size.liftedFrom(from));
        if (level.legend[symbol].portal != Portal::None && !includes(needs[from], ofPortals[symbol])) {
            ofPortals[symbol] &= needs[from];
            forEachCellWith(symbol, level.cells, stop, offer);
        }
    }
    return needs;
}

} // namespace

Mask requiredKeys(const Terrain& terrain, const std::stop_token& stop) {
    const Level& level = terrain.level();
    const Grid<Mask> needs = keysOnEveryWay(terrain, stop);
    Mask forGoal = noWayThere;
    Mask required = 0;
    std::array<Mask, 128> forSymbol{};
    forSymbol.fill(noWayThere);
    for (const Position at : needs.positions()) {
        if (at.column == 0)
            throwIfCancelled(stop);
        forSymbol[level.cells[at]] &= needs[at];
        forGoal &= terrain.isGoal(at) ? needs[at] : noWayThere;
        required |= level.pieceAt(at).collect ? needs[at] : 0;
    }
    required |= forGoal;
    const Mask useful = terrain.find<Keys>()->useful();
    for (Mask known = 0; required != noWayThere && known != required;) {
        known = required;
        forEachBit(known & useful, [&](int key) {
            const Mask before = forSymbol[level.legend.keys()[key]];
            required |= before == noWayThere ? 0 : before;
        });
    }
    return required == noWayThere ? 0 : required & useful;
}

} // namespace dunzou
