#include "solver/mechanics/terrain.h"

#include "solver/mechanics/terrain_cache.h"
#include "solver/model/cancellation.h"

#include <cstring>
#include <stdexcept>

namespace dunzou {

void requireWithinLimits(const Level& level) {
    if (level.cells.rows() > maxMapSide || level.cells.columns() > maxMapSide)
        throw std::invalid_argument("a map's side is at most 4096");
    if (level.rules.gauge < 0 || level.rules.gauge > maxGauge)
        throw std::invalid_argument("a gauge holds 0 to 1,000,000,000");
    if (level.rules.extraSeconds < 0 || level.rules.extraSeconds > maxStepSeconds)
        throw std::invalid_argument("the extra seconds are 0 to 999");
}

Terrain::Terrain(const Level& level, const std::stop_token& stop)
    : level_(level), tables_(level.legend.tables()), hasGoal_(level.borderIsGoal),
      cache_(std::make_shared<TerrainCache>()) {
    requireWithinLimits(level);
    walkable_ = tables_.walkable.cellsIn(level.cells, stop);
    drains_ = tables_.drains.occursIn(level.cells.values());
    if (level.start)
        addEnd(*level.start, true);
    if (level.goal)
        addEnd(*level.goal, false);
    for (int kind = 0; level.size().area() > 0 && kind < std::ssize(tables_.kinds); ++kind) {
        throwIfCancelled(stop);
        if (std::memchr(level.cells.values().data(), tables_.kinds[kind], level.size().area()) != nullptr) {
            kinds_ |= Mask{1} << kind;
            harmful_ |= tables_.towerOf(kind).damage > 0 ? Mask{1} << kind : 0;
        }
    }
    if (!tables_.landmarks.occursIn(level.cells.values()))
        return;
    std::vector<Position> fires;
    tables_.landmarks.cellsIn(level.cells, stop).forEach([&](Position at) {
        throwIfCancelled(stop);
        const Symbol symbol = level.cells[at];
        if (!tables_.known.contains(symbol))
            throw std::invalid_argument("a cell holds a symbol that has no meaning");
        const Piece& piece = *tables_[symbol].piece;
        if (piece.start && at != level.start)
            addEnd(at, true);
        if (piece.goal && at != level.goal)
            addEnd(at, false);
        if (piece.fire)
            fires.push_back(at);
        if (piece.portal != Portal::None)
            portals_.add(symbol, piece.portal, at);
        usefulKeys_ |= tables_[symbol].door;
    });
    if (!fires.empty())
        fire_ = Fire(level, std::move(fires), stop);
}

Terrain::Terrain(Terrain endless, Position start, Position goal) : Terrain(std::move(endless)) {
    ownStart_ = start;
    ownGoal_ = goal;
    hasStart_ = hasGoal_ = true;
    for (const auto& [ends, at] : {std::pair{&starts_, start}, {&goals_, goal}}) {
        std::erase(*ends, at);
        if (level_.isWalkable(at))
            ends->insert(ends->begin(), at);
    }
}

StepLengths stepLengthsOf(const Terrain& terrain) {
    return *terrain.cache().stepLengths.get([&] {
        const std::span<const Symbol> cells = terrain.level().cells.values();
        return !terrain.tables().beyondUnitSteps.occursIn(cells)   ? StepLengths::One
               : terrain.tables().beyondPlainSteps.occursIn(cells) ? StepLengths::Any
                                                                   : StepLengths::Short;
    });
}

TerrainPointer Terrain::shared(std::shared_ptr<const Level> level, const std::stop_token& stop) {
    const auto* terrain = new Terrain(*level, stop);
    return {terrain, [level = std::move(level)](const Terrain* done) { delete done; }};
}

void Terrain::addEnd(Position at, bool isStart) {
    (isStart ? hasStart_ : hasGoal_) = true;
    if (level_.isWalkable(at))
        (isStart ? starts_ : goals_).push_back(at);
}

BitGrid Terrain::towersOf(int kind, const std::stop_token& stop) const {
    return cellsWith(tables_.kinds[kind], level_.cells, stop);
}

} // namespace dunzou
