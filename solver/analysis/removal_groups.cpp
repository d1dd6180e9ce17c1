#include "solver/analysis/removal_groups.h"

#include "solver/analysis/removal_search.h"
#include "solver/rules/traits.h"
#include "solver/search/fast/kind_sets.h"
#include "solver/search/routes.h"
#include "solver/search/simpler_levels.h"

namespace dunzou {
namespace {

/// How a piece compares with the floor that would take its place.
enum class Effect { Mixed, Hinders, Burns, Helps };

Effect effectOf(const Piece& piece, const Piece& floor, const Terrain& terrain) {
    const bool keepsFireOff = terrain.has(Feature::Fire) && piece.fireproof;
    const bool helps = piece.cost < floor.cost || piece.fight < floor.fight ||
                       (floor.drain && !piece.drain) || piece.key || piece.refill ||
                       piece.portal != Portal::None || keepsFireOff;
    const bool hinders = piece.cost > floor.cost || piece.fight > floor.fight ||
                         (piece.drain && !floor.drain) || piece.door || piece.wall || piece.tower ||
                         piece.fire || piece.portal == Portal::Forced;
    if (piece.wall)
        return piece.fire || piece.portal != Portal::None ||
                       terrain.uses([](const Piece& other) { return other.tower && other.tower->needsSight; })
                   ? Effect::Mixed
                   : Effect::Hinders;
    return !hinders ? Effect::Helps : helps ? Effect::Mixed : piece.fire ? Effect::Burns : Effect::Hinders;
}

class RemovalGroups {
public:
    RemovalGroups(const Terrain& terrain, const Solution& baseline, const SearchOptions& options)
        : terrain_(terrain), level_(terrain.level()), baseline_(baseline), options_(options),
          settled_(level_.size()) {}

    std::vector<Removal> run(BitGrid& pieces, const Progress& progress) && {
        std::array<Effect, 128> effects{};
        for (const Symbol symbol : terrain_.symbols())
            effects[symbol] = effectOf(level_.legend[symbol], level_.legend[level_.legend.floor()], terrain_);
        BitGrid onRoute(level_.size());
        for (const Position at : baseline_.route.path)
            onRoute.insert(at);
        Path obstacles;
        Path fires;
        pieces.forEach([&](Position at) {
            throwIfCancelled(options_.stop);
            const Effect effect =
                at == level_.start || terrain_.isMarkedAsGoal(at) ? Effect::Mixed : effects[level_.cells[at]];
            if (effect == Effect::Helps && !onRoute.contains(at))
                noGain_.push_back(at);
            else if (effect == Effect::Hinders || effect == Effect::Burns)
                (effect == Effect::Burns ? fires : obstacles).push_back(at);
        });
        const auto keepsAnswer = [this](const Level& without) {
            return Answer::of(solve(terrain_.on(without, options_.stop), options_)) == Answer::of(baseline_);
        };
        if (baseline_.status == Status::Unreachable)
            settleBySymbol(obstacles, keepsAnswer);
        searchNear(obstacles, progress);
        settleByHalves(fires, keepsAnswer);
        // Without these pieces no route is better, so it is enough that the fire spares the best one.
        settleByHalves(noGain_, [this](const Level& without) {
            return !terrain_.has(Feature::Fire) || baseline_.route.path.empty() ||
                   isLegal(baseline_.route, Game(without, options_.stop), options_.stop);
        });
        pieces -= settled_;
        return std::move(removals_);
    }

private:
    using StandsIn = std::function<bool(const Level&)>;

    [[nodiscard]] bool letsFireThrough(Position at) const {
        return level_.pieceAt(at).wall && terrain_.has(Feature::Fire);
    }

    void searchNear(const Path& obstacles, const Progress& progress) {
        const bool hasRoute = !baseline_.route.path.empty();
        // A few pieces are quicker to solve one by one.
        if (!terrain_.takes(Shortcut::RemovalSearch, obstacles.size() > 4) ||
            (baseline_.status == Status::OverBudget && level_.rules.objective == Objective::Fastest) ||
            (!hasRoute && level_.rules.objective == Objective::Fastest && level_.rules.maxDamage))
            return;
        const std::vector<std::optional<Mask>> passes = setsToSearch();
        const std::vector<std::int64_t> leastDamage =
            passes.size() > 1 ? damageWithOpenDoors(obstacles) : std::vector<std::int64_t>(obstacles.size());
        std::vector<RemovalSearch::Result> results(obstacles.size());
        try {
            RemovalSearch search(terrain_, hasRoute ? std::optional(baseline_.route.score) : std::nullopt,
                                 options_);
            for (std::int64_t done = 0; const std::optional<Mask>& payable : passes) {
                const int damage = level_.legend.damageOf(payable.value_or(0));
                bool isPrepared = false;
                for (std::size_t i = 0; i < obstacles.size(); ++i) {
                    throwIfCancelled(options_.stop);
                    // The cheapest set that has a better route has the best.
                    const bool isOver = results[i].better && results[i].better->damage < damage;
                    if (results[i].isKnown && !isOver && leastDamage[i] <= damage &&
                        !(payable && isNoHelpIn(*payable, obstacles[i]))) {
                        if (!std::exchange(isPrepared, true))
                            search.prepare(payable);
                        improve(results[i], search.without(obstacles[i]));
                    }
                    if (progress)
                        progress(++done, std::ssize(obstacles) * std::ssize(passes));
                }
            }
        } catch (const MemoryBoundReached&) {
            return;
        }
        for (std::size_t i = 0; i < obstacles.size(); ++i)
            take(obstacles[i], results[i]);
    }

    /// Keys multiply the labels, so with them each set of kinds that may be paid has a search of its own.
    [[nodiscard]] std::vector<std::optional<Mask>> setsToSearch() const {
        if (!terrain_.has(Feature::Doors) || !terrain_.has(Feature::DamageOncePerKind) ||
            terrain_.has(Feature::ManyKinds) || level_.rules.objective != Objective::Safest)
            return {std::nullopt};
        std::vector<std::optional<Mask>> sets;
        for (const Mask kinds : KindSets(terrain_, options_.stop).byDamage()) {
            if (baseline_.route.path.empty() || level_.legend.damageOf(kinds) <= baseline_.route.score.damage)
                sets.emplace_back(kinds);
        }
        return sets;
    }

    /// For each obstacle, a lower bound on the damage without it. That spares most of the sets their search.
    [[nodiscard]] std::vector<std::int64_t> damageWithOpenDoors(const Path& obstacles) const {
        Level eased = withOpenDoors(level_);
        eased.rules.maxDamage.reset();
        // A former door may now be the plainest piece, which would then take each obstacle's place.
        if (eased.legend.floor() != level_.legend.floor())
            return std::vector<std::int64_t>(obstacles.size());
        const WhatIf bounds = whatIf(terrain_.on(eased, options_.stop), options_);
        const auto damageOf = [&](const Answer& answer) {
            return !bounds.isComplete()              ? 0
                   : answer.status == Status::Solved ? answer.score.damage
                                                     : unlimited;
        };
        std::vector<std::int64_t> damage(obstacles.size(), damageOf(bounds.baseline));
        for (const Removal& removal : bounds.removals) {
            if (const auto found = std::ranges::lower_bound(obstacles, removal.at);
                found != obstacles.end() && *found == removal.at)
                damage[found - obstacles.begin()] = damageOf(removal.answer);
        }
        return damage;
    }

    /// No route pays less than the baseline, and saving time changes that only in a race.
    [[nodiscard]] bool isNoHelpIn(Mask payable, Position at) const {
        const Piece& piece = level_.pieceAt(at);
        return !piece.wall && !piece.tower && !piece.door && !piece.drain && !terrain_.has(Feature::Fire) &&
               !level_.rules.timeLimit &&
               (baseline_.route.path.empty() ||
                level_.legend.damageOf(payable) < baseline_.route.score.damage);
    }

    void improve(RemovalSearch::Result& known, const RemovalSearch::Result& found) const {
        if (!found.isKnown || (found.better && (!known.better || isBetter(*found.better, *known.better,
                                                                          level_.rules.objective))))
            known = found;
    }

    void take(Position at, const RemovalSearch::Result& result) {
        if (!result.isKnown || (letsFireThrough(at) && result.better))
            return;
        if (letsFireThrough(at))
            return noGain_.push_back(at);
        settled_.insert(at);
        if (result.better)
            removals_.push_back({at, {statusFor(result.better->damage, level_.rules), *result.better}});
    }

    /// Settles the group if the answer stands without all of it.
    bool settle(std::span<const Position> group, const StandsIn& standsIn) {
        Level without = level_;
        for (const Position at : group)
            without.cells[at] = level_.legend.floor();
        if (!standsIn(without))
            return false;
        for (const Position at : group)
            settled_.insert(at);
        return true;
    }

    void settleByHalves(std::span<const Position> group, const StandsIn& standsIn) {
        if (group.size() < 2 || settle(group, standsIn))
            return;
        settleByHalves(group.first(group.size() / 2), standsIn);
        settleByHalves(group.subspan(group.size() / 2), standsIn);
    }

    /// With no route to beat, a search near a piece has no bound, so it pays to rule out whole symbols first.
    void settleBySymbol(Path& obstacles, const StandsIn& standsIn) {
        std::map<Symbol, Path> groups;
        for (const Position at : obstacles) {
            if (!letsFireThrough(at))
                groups[level_.cells[at]].push_back(at);
        }
        for (const auto& [symbol, group] : groups) {
            if (group.size() > 1)
                settle(group, standsIn);
        }
        std::erase_if(obstacles, [this](Position at) { return settled_.contains(at); });
    }

    const Terrain& terrain_;
    const Level& level_;
    const Solution& baseline_;
    const SearchOptions& options_;
    BitGrid settled_;
    Path noGain_;
    std::vector<Removal> removals_;
};

} // namespace

std::vector<Removal> searchRemovals(const Terrain& terrain, const Solution& baseline, BitGrid& pieces,
                                    const SearchOptions& options, const Progress& progress) {
    const Symbol symbol = terrain.level().legend.floor();
    const Piece& floor = terrain.level().legend[symbol];
    const bool isFloorPlain =
        actAlike(floor, {.cost = floor.cost, .fight = floor.fight, .drain = floor.drain}) &&
        terrain.symbols().find(symbol) != std::string::npos;
    if (!terrain.takes(Shortcut::RemovalSearch) || !isFloorPlain || baseline.status == Status::MissingEnds ||
        baseline.status == Status::Faulty)
        return {};
    return RemovalGroups(terrain, baseline, options).run(pieces, progress);
}

} // namespace dunzou
