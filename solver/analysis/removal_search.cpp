#include "solver/analysis/removal_search.h"

#include "solver/rules/mechanics/keys.h"
#include "solver/rules/mechanics/towers.h"
#include "solver/rules/traits.h"
#include "solver/search/fast/least_seconds.h"
#include "solver/search/routes.h"

namespace dunzou {

RemovalSearch::RemovalSearch(const Terrain& terrain, std::optional<Score> baseline,
                             const SearchOptions& options)
    : terrain_(terrain), level_(terrain.level()), stop_(options.stop), memoryBound_(options.memoryBound / 2),
      order_(level_.rules.objective), baseline_(baseline),
      usefulKeys_(terrain.has(Feature::Doors) ? terrain.find<Keys>()->useful() : 0),
      forward_(level_.size(), stop_), backward_(level_.size(), stop_), labels_(level_.size(), stop_) {
    for (const Symbol symbol : terrain.symbols())
        longestStep_ = std::max(longestStep_, level_.legend[symbol].cost + level_.legend[symbol].fight);
    // Lower bounds come from the level in which a way may lead over any tower, since that may be taken away.
    Level cleared = level_;
    std::ranges::replace_if(
        cleared.cells.values(),
        [&](Symbol symbol) { return level_.legend[symbol].wall && !isPlainWall(level_.legend[symbol]); },
        level_.legend.floor());
    const Terrain open(cleared, stop_);
    toGoal_ = leastSecondsTo(goalCells(terrain_, stop_), open, stop_);
    toStart_ = leastSecondsTo(terrain_.starts(), open, stop_);
    forEachBit(usefulKeys_, [&](int key) { addErrand(key, {level_.legend.keys()[key]}, open); });
    if (terrain.has(Feature::Gauge) && terrain.has(Feature::Refills))
        addErrand(refill, terrain.symbolsWhere(&Piece::refill), open);
}

void RemovalSearch::prepare(std::optional<Mask> payable) {
    payable_ = payable;
    maxDamage_ = payable                        ? level_.legend.damageOf(*payable)
                 : order_ == Objective::Fastest ? level_.rules.maxDamage
                 : baseline_                    ? std::optional(baseline_->damage)
                                                : std::nullopt;
    best_ = baseline_;
    forward_.clear();
    backward_.clear();
    searchForwards();
    searchBackwards();
}

void RemovalSearch::searchForwards() {
    Query query = queryOn(terrain_, order_, maxDamage_);
    query.traversal.keepsRoutes = false;
    query.heuristic = [&](const State& state) {
        return Score{0, toGoal_[state.at] == noWayToGoal ? noWayToGoal
                                                         : std::max(toGoal_[state.at] - longestStep_, 0)};
    };
    if (const StateField& paid = terrain_.layout().paidKinds; payable_)
        paid.set(query.heededBits, paid.mask);
    GeneralSearch search(terrain_, query, {stop_, memoryBound_});
    for (const Position start : terrain_.starts()) {
        State state = terrain_.stateOn(start);
        state.score.damage = level_.legend.damageOf(payable_.value_or(0));
        terrain_.layout().paidKinds.set(state.bits, payable_.value_or(0));
        search.addStart(state, terrain_.surchargeOn(start));
    }
    for (const Label* label = search.next();
         label != nullptr && isWorthHaving(label->score() + query.heuristic(label->state));
         label = search.next()) {
        forward_.add(label->state.at, *label);
        if (forward_.bytes() > memoryBound_)
            throw MemoryBoundReached();
    }
}

void RemovalSearch::searchBackwards() {
    const StateLayout& layout = terrain_.layout();
    const bool addsUp = terrain_.has(Feature::DamageEverySecond);
    const bool isBound =
        order_ == Objective::Safest ? layout.hasDeadlines || level_.rules.timeLimit : maxDamage_.has_value();
    // The ends of a way make it differ from the way back by a step, and each entry into the obstacle's cell
    // may save one.
    const int slack = longestStep_ * (3 + std::popcount(usefulKeys_));
    const int spareGauge = terrain_.has(Feature::Gauge) && !terrain_.has(Feature::Refills) && usefulKeys_ != 0
                               ? std::popcount(usefulKeys_) + 1
                               : 0;
    const bool racesBaseline =
        baseline_ &&
        (order_ == Objective::Fastest || level_.legend.damageOf(payable_.value_or(0)) == baseline_->damage);
    const std::int64_t horizon = racesBaseline ? baseline_->seconds : noDeadline;
    const auto isUseful = [&](const BackwardLabel& rest) {
        const std::int64_t arrival = toStart_[rest.from] - slack;
        // Where damage adds up, the rest may do less of it without the obstacle.
        return toStart_[rest.from] != noWayToGoal && arrival <= rest.latestClock &&
               isWorthHaving({addsUp ? -1 : rest.score.damage, arrival + rest.score.seconds});
    };
    const bool keepsTradeOffs = (layout.remembersDamage && !payable_) || (addsUp && isBound);
    const BackwardQuery query{order_, keepsTradeOffs, payable_, spareGauge, horizon, isUseful};
    dunzou::searchBackwards(terrain_, query, {stop_, memoryBound_}, [&](const BackwardLabel& rest) {
        if (!rest.isHeld)
            backward_.add(rest.from, rest);
        if (backward_.bytes() > memoryBound_)
            throw MemoryBoundReached();
    });
}

void RemovalSearch::addErrand(int errand, const std::string& symbols, const Terrain& open) {
    Errand& made =
        errands_[errand].emplace(Errand{leastSecondsTo(cellsWithAny(symbols, level_, stop_), open, stop_)});
    for (const Symbol symbol : symbols)
        made.mostToEnter =
            std::max(made.mostToEnter, level_.legend[symbol].cost + level_.legend[symbol].fight);
}

bool RemovalSearch::isWorthHaving(Score score) const {
    return (!best_ || isBetter(score, *best_, order_)) && score.damage <= maxDamage_.value_or(unlimited) &&
           level_.rules.isInTime(score.seconds);
}

/// False if a portal lies in the region or beside the wall, since the region could then be entered or left
/// anywhere.
bool RemovalSearch::takeRegion(Position obstacle) {
    const Piece& piece = level_.pieceAt(obstacle);
    const Piece& floor = level_.legend[level_.legend.floor()];
    const bool addsUp = terrain_.has(Feature::DamageEverySecond);
    const int seconds = piece.wall ? 0 : piece.cost + piece.fight - floor.cost - floor.fight;
    obstacle_ = obstacle;
    reach_ = std::max(piece.wall ? 1 : 0, piece.tower ? piece.tower->range : 0);
    saving_ = {addsUp ? std::int64_t{seconds} * (*terrain_.towers()->damagePerSecond(stop_))[obstacle] : 0,
               seconds};
    isOpenAnyway_ = !piece.wall && !piece.tower && !piece.door;
    spared_ = Towers::isUsedBy(piece) ? cellsCovered(level_, obstacle, *piece.tower) : Path();
    const Mask kind = level_.legend.kindBit(level_.cells[obstacle]);
    std::erase_if(spared_, [&](Position at) {
        return (at != obstacle && !level_.isWalkable(at)) ||
               (!addsUp && towersReaching(level_, at, kind).size() > 1);
    });
    std::ranges::sort(spared_);
    region_ = spared_;
    if (!std::ranges::binary_search(spared_, obstacle))
        region_.push_back(obstacle);
    for (std::optional<Errand>& errand : errands_) {
        if (!errand)
            continue;
        // Only the cells at its two ends make a way back differ from the way there.
        errand->secondsBack = longestEstimate;
        for (const Position at : region_) {
            if (errand->secondsTo[at] != noWayToGoal)
                errand->secondsBack = std::min<std::int64_t>(
                    errand->secondsBack, std::max(errand->secondsTo[at] - errand->mostToEnter, 0));
        }
    }
    const auto isPortal = [this](Position at) {
        return level_.cells.contains(at) && level_.pieceAt(at).portal != Portal::None;
    };
    return std::ranges::none_of(region_, isPortal) &&
           (!piece.wall ||
            std::ranges::none_of(fourWays, [&](Position way) { return isPortal(obstacle + way); }));
}

/// A wall has no labels of its own, so the hero leaves it by those of its neighbours.
void RemovalSearch::collectExits() {
    exits_.clear();
    const auto isAsGood = [](const BackwardLabel& a, const BackwardLabel& b) {
        return a.score.seconds <= b.score.seconds && a.score.damage <= b.score.damage &&
               includes(b.kinds, a.kinds) && includes(b.keysNeeded, a.keysNeeded) &&
               a.gaugeNeeded <= b.gaugeNeeded && a.latestClock >= b.latestClock;
    };
    const auto add = [&](const BackwardLabel& rest) {
        if (std::ranges::any_of(exits_, [&](const BackwardLabel& known) { return isAsGood(known, rest); }))
            return;
        std::erase_if(exits_, [&](const BackwardLabel& known) { return isAsGood(rest, known); });
        exits_.push_back(rest);
    };
    for (const Position at : region_)
        backward_.forEach(at, add);
    for (const Position way : level_.isWalkable(obstacle_) ? std::span<const Position>() : fourWays) {
        const Position beside = obstacle_ + way;
        if (!level_.cells.contains(beside))
            continue;
        backward_.forEach(beside, [&](BackwardLabel rest) {
            rest.keysNeeded &= ~level_.legend.keyBit(level_.cells[beside]);
            rest.gaugeNeeded = level_.pieceAt(beside).refill ? 0 : rest.gaugeNeeded;
            add(rest);
        });
    }
}

/// The least rank of a route that goes on from the label and enters the region again. Nothing if no such
/// route is worth having.
std::optional<Rank> RemovalSearch::boundByExits(const Label& label) const {
    std::optional<Rank> least;
    for (const BackwardLabel& rest : exits_) {
        const Mask lacking = joiner_.keysLacking(label.state, rest) |
                             (joiner_.lacksGauge(label.state, rest) ? Mask{1} << refill : 0);
        std::int64_t trip = 0;
        forEachBit(lacking, [&](int index) {
            const std::optional<Errand>& errand = errands_[index];
            const std::int64_t there = errand ? errand->secondsTo[label.state.at] : noWayToGoal;
            trip = std::max(trip, there == noWayToGoal ? longestEstimate
                                                       : there - saving_.seconds + errand->secondsBack);
        });
        const Score total = joiner_.sumOf(label, rest) + Score{0, trip};
        if (trip < longestEstimate / 2 && label.state.score.seconds + trip <= rest.latestClock &&
            isWorthHaving(total))
            least = std::min(least.value_or(rank(total, order_)), rank(total, order_));
    }
    return least;
}

/// Where the obstacle only takes time or gauge, any route is one of the level as it is, less the saving for
/// each entry. The hero comes back to a cell only with a new key or a fuller gauge.
bool RemovalSearch::mayGainByReturning(const Label& label) const {
    if (!isOpenAnyway_ || errands_[refill])
        return true;
    const int entries = std::popcount(joiner_.keysLacking(label.state, {.keysNeeded = usefulKeys_})) +
                        (label.state.at == obstacle_ ? 0 : 1);
    const Score saved{entries * saving_.damage, entries * saving_.seconds};
    State early = label.state;
    early.score.seconds -= saved.seconds;
    const bool savesGauge = level_.pieceAt(obstacle_).drain && !level_.legend[level_.legend.floor()].drain;
    // With no keys the hero never comes back, and the exits tell all.
    if (savesGauge && usefulKeys_ == 0)
        return true;
    return entries > 0 && backward_.anyOf(early.at, [&](BackwardLabel rest) {
        rest.gaugeNeeded -= savesGauge ? entries : 0;
        return joiner_.canTake(early, rest) && isWorthHaving(joiner_.sumOf(label, rest) - saved);
    });
}

/// Takes the step as it would be without the obstacle.
bool RemovalSearch::take(State& state, const Step& step) const {
    const StateField& paid = terrain_.layout().paidKinds;
    const Mask paidBefore = paid.get(state.bits);
    const std::int64_t began = state.score.seconds;
    if (!(step.to == obstacle_ ? terrain_.applyOnto(level_.legend.floor(), state, step)
                               : terrain_.applyWithThrow(state, step)))
        return false;
    if (!std::ranges::binary_search(spared_, step.to))
        return true;
    const int damage = level_.pieceAt(obstacle_).tower->damage;
    if (terrain_.has(Feature::DamageEverySecond)) {
        state.score.damage -= damage * (state.score.seconds - began);
    } else if (const Mask kind = level_.legend.kindBit(level_.cells[obstacle_]);
               !includes(paidBefore, kind)) {
        state.score.damage -= damage;
        paid.set(state.bits, paid.get(state.bits) & ~kind);
    }
    return true;
}

void RemovalSearch::offer(const Label& label) {
    const State& state = label.state;
    const auto isAsGood = [&](const Label& known) {
        return known.state.score.seconds <= state.score.seconds &&
               known.score().seconds <= label.score().seconds &&
               known.state.score.damage <= state.score.damage &&
               terrain_.layout().isAsGood(known.state.bits, state.bits);
    };
    if (!isWorthHaving(label.score()) || labels_.anyOf(state.at, isAsGood) ||
        forward_.anyOf(state.at, isAsGood))
        return;
    // A route joins its rest as it leaves the region.
    if (distance(state.at, obstacle_) <= reach_) {
        backward_.forEach(state.at, [&](const BackwardLabel& rest) {
            if (const Score total = joiner_.sumOf(label, rest);
                isWorthHaving(total) && joiner_.canTake(state, rest))
                best_ = total;
        });
    }
    if (terrain_.isWon(state) || !mayGainByReturning(label))
        return;
    if (const std::optional<Rank> bound = boundByExits(label)) {
        open_.emplace_back(*bound, &labels_.add(state.at, label));
        std::ranges::push_heap(open_, ComesLater());
    }
}

void RemovalSearch::expand(const Label& label) {
    terrain_.listSteps(label.state, steps_);
    for (const Step& step : steps_.steps) {
        if (Label next = label; take(next.state, step))
            offer(next);
    }
}

RemovalSearch::Result RemovalSearch::without(Position obstacle) {
    best_ = baseline_;
    if (!takeRegion(obstacle))
        return {false};
    labels_.clear();
    open_.clear();
    collectExits();
    for (const Position to : region_) {
        for (std::size_t way = 0; way < fourWays.size(); ++way) {
            const Position from = to - terrain_.ways()[way].offset;
            if (!level_.cells.contains(from) || terrain_.isGoal(from))
                continue;
            forward_.forEach(from, [&](Label label) {
                if (take(label.state, {{Action::Type::Move, static_cast<std::uint8_t>(way)}, to}))
                    offer(label);
            });
        }
    }
    while (!open_.empty() && (!best_ || open_.front().first < rank(*best_, order_))) {
        throwIfCancelled(stop_);
        if (labels_.size() > forward_.size() / 2 + 1000)
            return {false};
        std::ranges::pop_heap(open_, ComesLater());
        const Label& label = *open_.back().second;
        open_.pop_back();
        expand(label);
    }
    return {true, best_ == baseline_ ? std::nullopt : best_};
}

} // namespace dunzou
