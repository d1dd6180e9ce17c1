#include "solver/search/state_search.h"

#include "solver/search/time_to_goal.h"

#include <algorithm>

namespace dunzou {
namespace {

/// After the cells, each symbol has a place of its own, which stands for all the optional portals with it.
constexpr std::size_t portalPlaces = 128;

/// Whether a route that is behind in the query's order can still turn out best.
bool mayOvertake(const Terrain& terrain, const StateSearch::Query& query) {
    const LevelRules& rules = terrain.level().rules;
    const bool timeBinds = terrain.fire().exists() || (query.seeksGoal && rules.timeLimit);
    const bool isBound = query.order == Objective::Safest ? timeBinds : query.maxDamage.has_value();
    return terrain.harmful() != 0 &&
           (query.keepsTradeOffs || isBound || rules.damage == DamageRule::OncePerKind);
}

} // namespace

StateSearch::StateSearch(const Harm& harm, const Query& query, const SearchOptions& options)
    : harm_(harm), terrain_(harm.terrain()), size_(terrain_.level().size()), query_(query), options_(options),
      comparesSecondMeasure_(mayOvertake(terrain_, query)), dominance_(size_.area() + portalPlaces),
      queue_(query.order) {
    if (const auto& limit = terrain_.level().rules.timeLimit; limit && query.seeksGoal)
        mostSeconds_ = limit->mostSeconds();
    if (query.isGuided)
        toGoal_ = leastTimeToGoal(terrain_, options.stop);
    if (query.from) {
        offer({query.from->hero, query.from->surcharge, noStep});
        return;
    }
    for (const Position start : terrain_.starts())
        offer({terrain_.heroOn(start), terrain_.surchargeOn(start), noStep});
}

Merits StateSearch::meritsOf(const Label& label) const {
    // Of two routes with one score, that with the larger surcharge has the earlier clock.
    return {.secondMeasure = comparesSecondMeasure_ ? rank(label.score(), query_.order).second : 0,
            .timeInHand = terrain_.fire().exists() ? label.surcharge : 0,
            .paid = label.hero.paid,
            .keys = label.hero.keys & terrain_.usefulKeys(),
            .gauge = label.hero.gauge};
}

bool StateSearch::isPointless(const Label& label) const {
    return rank(label.score(), query_.order).second >= secondMeasureToBeat_ ||
           dominance_.beats(numberOf(label.hero.at), meritsOf(label));
}

void StateSearch::offer(const Label& label) {
    // The guide is the same for all labels of a cell, so they still come in their own order, as dominance
    // needs.
    const std::int32_t ahead = toGoal_ ? (*toGoal_)[label.hero.at] : 0;
    const Score score = label.score() + Score{0, ahead};
    if (ahead != noWayToGoal && score.seconds <= mostSeconds_ &&
        score.damage <= query_.maxDamage.value_or(unlimited) && !isPointless(label))
        queue_.push(score, label);
}

void StateSearch::requireRoom() const {
    // One state a cell is a table that grows only with the map.
    const std::size_t tables = size_.area() * (sizeof(Step) + Dominance::bytesPerRecord);
    const std::size_t used =
        trail_.size() * sizeof(Step) + dominance_.bytes() + queue_.bytes() + chargedBytes_;
    if (used - std::min(used, tables) > options_.memoryBound)
        throw OutOfRoom();
}

std::optional<StateSearch::Label> StateSearch::next() {
    while (!queue_.empty()) {
        throwIfCancelled(options_.stop);
        const Label label = queue_.take();
        if (isPointless(label))
            continue;
        requireRoom();
        const Position at = label.hero.at;
        // To be thrown back onto a start is another way of being there, which a detour has to know of.
        if (label.previous != noStep || !terrain_.twinOf(at))
            dominance_.add(numberOf(at), meritsOf(label));
        trail_.push_back({numberOf(at), label.previous});
        if (!query_.seeksGoal || !terrain_.isGoal(at))
            expand(label);
        return label;
    }
    return std::nullopt;
}

void StateSearch::expand(Label label) {
    const Position at = label.hero.at;
    const bool isStart =
        std::exchange(label.previous, static_cast<std::uint32_t>(trail_.size() - 1)) == noStep;
    const auto stepTo = [&](Position to) {
        if (Label moved = label; harm_.step(moved.hero, to))
            offer(moved);
    };
    for (const Position move : moves) {
        if (size_.contains(at + move))
            stepTo(at + move);
    }
    if (terrain_.pieceAt(at).portal == Portal::Optional && isFirstThroughPortals(label, isStart)) {
        for (const Position to : terrain_.portals().groups().at(terrain_.level().cells[at]).cells) {
            if (to != at)
                stepTo(to);
        }
    }
}

/// All portals of a symbol lead to the same cells, so only the unbeaten among those who stand on any of them
/// need try. That makes k portals cost O(k), not O(k²).
bool StateSearch::isFirstThroughPortals(const Label& label, bool isStart) {
    const auto symbol = static_cast<unsigned char>(terrain_.level().cells[label.hero.at]);
    const auto place = static_cast<std::uint32_t>(size_.area() + symbol);
    // A start has not had its own cell's effects, so someone must still be let through to enter that.
    if (isStart && !hasLeftStartByPortal_[symbol]) {
        hasLeftStartByPortal_.set(symbol);
        return true;
    }
    if (dominance_.beats(place, meritsOf(label)))
        return false;
    dominance_.add(place, meritsOf(label));
    return true;
}

std::optional<Route> StateSearch::nextRoute() {
    while (const auto label = next()) {
        if (terrain_.isGoal(label->hero.at)) {
            secondMeasureToBeat_ = rank(label->score(), query_.order).second;
            return Route{label->score(), lastPath()};
        }
    }
    return std::nullopt;
}

Path StateSearch::lastPath() const {
    Path path;
    for (Step step = trail_.back();; step = trail_[step.previous]) {
        const auto cell = static_cast<int>(step.cell);
        path.push_back({cell / size_.columns, cell % size_.columns});
        if (step.previous == noStep)
            break;
        if (const auto thrower = terrain_.twinOf(path.back()))
            path.push_back(*thrower);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace dunzou
