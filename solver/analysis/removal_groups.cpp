#include "solver/analysis/removal_groups.h"

#include "solver/analysis/removal_search.h"
#include "solver/rules/traits.h"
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
        searchNear(obstacles, progress);
        settleByHalves(fires, [this](const Level& without) {
            return Answer::of(solve(terrain_.on(without, options_.stop), options_)) == Answer::of(baseline_);
        });
        // Without these pieces no route is better, so it is enough that the fire spares the best one.
        settleByHalves(noGain_, [this](const Level& without) {
            return !terrain_.has(Feature::Fire) || baseline_.route.path.empty() ||
                   isLegal(baseline_.route, Game(without, options_.stop), options_.stop);
        });
        pieces -= settled_;
        return std::move(removals_);
    }

private:
    void searchNear(const Path& obstacles, const Progress& progress) {
        const bool hasRoute = !baseline_.route.path.empty();
        // A few pieces are quicker to solve one by one.
        if (!terrain_.takes(Shortcut::RemovalSearch, obstacles.size() > 4) ||
            (baseline_.status == Status::OverBudget && level_.rules.objective == Objective::Fastest) ||
            (!hasRoute && level_.rules.objective == Objective::Fastest && level_.rules.maxDamage))
            return;
        try {
            RemovalSearch search(terrain_, hasRoute ? std::optional(baseline_.route.score) : std::nullopt,
                                 options_);
            for (std::int64_t done = 0; const Position at : obstacles) {
                throwIfCancelled(options_.stop);
                take(at, search.without(at));
                if (progress)
                    progress(++done, std::ssize(obstacles));
            }
        } catch (const MemoryBoundReached&) {
            return;
        }
    }

    void take(Position at, const RemovalSearch::Result& result) {
        const bool letsFireThrough = level_.pieceAt(at).wall && terrain_.has(Feature::Fire);
        if (!result.isKnown || (letsFireThrough && result.better))
            return;
        if (letsFireThrough)
            return noGain_.push_back(at);
        settled_.insert(at);
        if (result.better)
            removals_.push_back(
                {at,
                 {level_.rules.isWithinCap(result.better->damage) ? Status::Solved : Status::OverBudget,
                  *result.better}});
    }

    /// Settles the pieces of every group of two or more without which the answer stands.
    void settleByHalves(std::span<const Position> group, const std::function<bool(const Level&)>& standsIn) {
        if (group.size() < 2)
            return;
        Level without = level_;
        for (const Position at : group)
            without.cells[at] = level_.legend.floor();
        if (standsIn(without)) {
            for (const Position at : group)
                settled_.insert(at);
            return;
        }
        settleByHalves(group.first(group.size() / 2), standsIn);
        settleByHalves(group.subspan(group.size() / 2), standsIn);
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
