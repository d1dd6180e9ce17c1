#include "solver/search/terrain.h"

#include "solver/rules/bits/symbol_set.h"
#include "solver/rules/mechanics/sentries.h"
#include "solver/rules/move_sets.h"
#include "solver/rules/traits.h"
#include "solver/search/fast/corner_graph.h"

namespace dunzou {

namespace {

void requireWithinLimits(const Level& level) {
    if (level.cells.rows() > maxMapSide || level.cells.columns() > maxMapSide)
        throw std::invalid_argument("a map has at most 4096 columns, and as many rows on all its floors");
    if (level.rules.gauge < 0 || level.rules.gauge > maxGauge)
        throw std::invalid_argument("a gauge holds 0 to 1,000,000,000");
    if (level.rules.extraSeconds < 0 || level.rules.extraSeconds > maxStepSeconds)
        throw std::invalid_argument("the extra seconds are 0 to 999");
}

void requireKnownSymbols(const Level& level, const std::stop_token& stop) {
    constexpr std::size_t block = 1 << 18;
    const SymbolSet known(level.legend.symbols());
    const std::span<const Symbol> cells = level.cells.values();
    for (std::size_t first = 0; first < cells.size(); first += block) {
        throwIfCancelled(stop);
        if (!known.containsAll(cells.subspan(first, std::min(block, cells.size() - first))))
            throw std::invalid_argument("a cell holds a symbol that has no meaning");
    }
}

/// Every member of the level and of its rules is named here, so that a new one does not compile until someone
/// has decided which feature it is.
FeatureSet featuresOfRules(const Level& level, Mask harmful) {
    const auto& [name, cells, start, goal, rules, legend, borderIsGoal, fields, facing, goalFacing, guards,
                 source] = level;
    const auto& [damage, objective, maxDamage, gauge, timeLimit, startCosts, extraSeconds, moves, turns,
                 startsOnWalls, unit, wait] = rules;
    FeatureSet features = featuresOfMoving(level);
    if (harmful != 0) {
        features.insert(damage == DamageRule::OncePerKind    ? Feature::DamageOncePerKind
                        : damage == DamageRule::EverySecond  ? Feature::DamageEverySecond
                        : damage == DamageRule::OncePerTower ? Feature::DamageOncePerTower
                                                             : Feature::Unknown);
    }
    if (std::popcount(harmful) > mostFewKinds)
        features.insert(Feature::ManyKinds);
    if (timeLimit)
        features.insert(harmful == 0 ? Feature::TimeLimit : Feature::TimeLimitAndDamage);
    if (!guards.empty())
        features.insert(Feature::TimedTowers);
    if (borderIsGoal)
        features.insert(Feature::BorderGoal);
    return features;
}

} // namespace

Terrain::Terrain(const Level& level, const std::stop_token& stop, std::optional<PlacedPiece> avoided)
    : Game(avoided ? Game(level, stop, Avoidance::rulebookFor(*avoided)) : Game(level, stop)),
      avoided_(avoided), towers_(layout().hasDamage ? find<Towers>() : nullptr),
      sentries_(uses(&Piece::tower) || !level.guards.empty() ? find<Sentries>() : nullptr),
      featuresButEnds_(featuresOfRules(level, harmful())) {
    requireWithinLimits(level);
    requireKnownSymbols(level, stop);
    for (const Symbol symbol : symbols())
        featuresButEnds_ = featuresButEnds_ | level.legend.featuresOf(symbol);
    featuresButEnds_ = withWaits(featuresButEnds_, level.rules);
    featuresButEnds_.insert(avoided ? Feature::AvoidedPiece : Feature::None);
    // The search by table needs no bit rows.
    if (!prefersStepTable())
        findWalkable(stop);
}

const BitGrid& Terrain::findWalkable(const std::stop_token& stop) const {
    return walkable_->get([&] {
        return SymbolSet(dunzou::symbolsWhere(level().legend.pieces(), std::not_fn(&Piece::wall)))
            .cellsIn(level().cells, stop);
    });
}

bool Terrain::prefersStepTable() const {
    return !supports(Shortcut::BackwardSearch, featuresButEnds_);
}

TerrainPointer Terrain::shared(std::shared_ptr<const Level> level, const std::stop_token& stop) {
    const auto* made = new Terrain(*level, stop);
    TerrainPointer terrain(made, [level = std::move(level)](const Terrain* done) { delete done; });
    terrain->prepare(stop);
    return terrain;
}

Terrain Terrain::withCornerGraph() const {
    constexpr std::size_t largestSmallMap = 128 * 128;
    Terrain copy = *this;
    if (supports(Shortcut::CornerGraph, featuresButEnds_) &&
        (only_ ? only_ == Shortcut::CornerGraph : level().size().area() > largestSmallMap))
        copy.cornerGraph_ = CornerGraph::of(*this, !only_);
    return copy;
}

Terrain Terrain::between(Position start, Position goal) const {
    Terrain copy = *this;
    copy.placeEnds(start, goal);
    return copy;
}

Terrain Terrain::on(const Level& other, const std::stop_token& stop) const {
    Terrain made(other, stop, avoided_);
    made.placeEnds(ownStart(), ownGoal());
    return made;
}

Terrain Terrain::withOnly(Shortcut shortcut) const {
    Terrain copy = *this;
    copy.only_ = shortcut;
    return copy.withCornerGraph();
}

FeatureSet Terrain::features() const {
    return featuresButEnds_ | FeatureSet{starts().size() == 1 ? Feature::None : Feature::SeveralStarts,
                                         goals().size() == 1 ? Feature::None : Feature::SeveralGoals};
}

Mask Terrain::harmful() const {
    return (towers_ != nullptr ? towers_->harmful() : 0) | (sentries_ != nullptr ? sentries_->harmful() : 0);
}

} // namespace dunzou
