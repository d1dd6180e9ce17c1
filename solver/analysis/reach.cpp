#include "solver/analysis/reach.h"

#include "solver/rules/filled.h"
#include "solver/search/fast/calm_cells.h"
#include "solver/search/fast/kind_sets.h"
#include "solver/search/fast/spread.h"
#include "solver/search/general_search.h"
#include "solver/search/routes.h"
#include "solver/search/simpler_levels.h"

namespace dunzou {
namespace {

Field unreachedField(Size size, const std::stop_token& stop) {
    return {size, filled(size.area(), outOfReach, stop)};
}

/// The least of the order's first measure on each cell, for any mix of mechanics.
std::optional<Field> bestOfAnyState(const Terrain& terrain, Objective order, const SearchOptions& options) {
    if (const std::optional<Level> simpler = withoutIdleTraits(terrain))
        return bestOfAnyState(terrain.on(*simpler, options.stop), order, options);
    Field field = unreachedField(terrain.level().size(), options.stop);
    const std::optional<BitGrid> timedCells = cellsWhereTimingCounts(terrain, options.stop);
    try {
        Query query = queryOn(terrain, order);
        query.traversal = {.stopsAtGoals = false, .keepsRoutes = false};
        query.timedCells = timedCells ? &*timedCells : nullptr;
        query.ignoresSeconds = order == Objective::Safest && terrain.has(Feature::DamageOncePerTower) &&
                               !terrain.layout().hasDeadlines;
        GeneralSearch search(terrain, query, options);
        search.addStarts();
        while (const Label* label = search.next()) {
            std::int64_t& best = field[label->state.at];
            const std::int64_t value = rank(label->state.score, order).first;
            best = best == outOfReach ? value : std::min(best, value);
        }
        return field;
    } catch (const MemoryBoundReached&) {
        return std::nullopt;
    }
}

} // namespace

Level withClockAlone(Level level) {
    Legend::Pieces pieces = level.legend.pieces();
    for (auto& [symbol, piece] : pieces) {
        if (piece.tower)
            piece.tower->damage = 0;
    }
    level.legend = Legend(std::move(pieces));
    level.rules.startCosts = false;
    return level;
}

std::optional<BitGrid> reachableCells(const Terrain& terrain, const SearchOptions& options) {
    if (terrain.takes(Shortcut::Flood))
        return terrain.walkable().flood(terrain.starts().front(), options.stop);
    BitGrid reached(terrain.level().size());
    if (terrain.starts().empty())
        return reached;
    const auto arrival = earliestArrivalField(terrain, options);
    if (!arrival)
        return std::nullopt;
    for (const Position at : arrival->positions()) {
        if ((*arrival)[at] != outOfReach)
            reached.insert(at);
    }
    return reached;
}

std::optional<Field> leastDamageField(const Terrain& terrain, const SearchOptions& options) {
    if (!terrain.takes(Shortcut::ReachFields))
        return bestOfAnyState(terrain, Objective::Safest, options);
    const std::stop_token& stop = options.stop;
    const Position start = terrain.starts().front();
    Field field = unreachedField(terrain.level().size(), options.stop);
    if (terrain.has(Feature::DamageEverySecond)) {
        const StepCosts costs(terrain, stop);
        spreadByDamage(costs, start, stop, anyStep, [&](Index index, std::int64_t damage) {
            field[costs.lattice.positionOf(index)] = damage;
            return true;
        });
        return field;
    }

    const KindSets cover(terrain, stop);
    BitGrid unvalued = terrain.walkable();
    for (const Mask allowed : cover.byDamage()) {
        BitGrid open = cover.openTo(allowed);
        open.insert(start);
        BitGrid fresh = unvalued;
        unvalued -= open.flood(start, stop);
        fresh -= unvalued;
        fresh.forEach(
            [&, damage = terrain.level().legend.damageOf(allowed)](Position at) { field[at] = damage; });
    }
    return field;
}

std::optional<Field> earliestArrivalField(const Terrain& terrain, const SearchOptions& options) {
    const Level& level = terrain.level();
    if (!terrain.takes(Shortcut::ReachFields)) {
        const Level timed = withClockAlone(level);
        return bestOfAnyState(Terrain(timed, options.stop), Objective::Fastest, options);
    }
    Field field = unreachedField(level.size(), options.stop);
    const Lattice lattice(level.size());
    spreadByTime(StepCosts(level, terrain.walkable(), options.stop), terrain.starts().front(), options.stop,
                 [&](Index index, std::int64_t seconds) {
                     field[lattice.positionOf(index)] = seconds;
                     return true;
                 });
    return field;
}

} // namespace dunzou
