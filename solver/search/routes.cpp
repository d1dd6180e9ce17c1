#include "solver/search/routes.h"

#include "solver/search/every_second.h"
#include "solver/search/once_per_kind.h"
#include "solver/search/state_search.h"

namespace dunzou {
namespace {

/// The state search, answering the same questions as the fast ones.
class GeneralSearch {
public:
    GeneralSearch(const Terrain& terrain, const SearchOptions& options)
        : harm_(terrain, options.stop), options_(options) {}

    [[nodiscard]] std::optional<Route> safest() const { return best({Objective::Safest}); }
    [[nodiscard]] std::optional<Route> fastest() const { return best({Objective::Fastest}); }
    [[nodiscard]] std::optional<Route> fastestWithin(std::int64_t maxDamage) const {
        try {
            return best({Objective::Fastest, maxDamage});
        } catch (const OutOfRoom&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] Front front() const {
        Front front;
        try {
            StateSearch search(harm_, {.keepsTradeOffs = true}, options_);
            while (auto route = search.nextRoute()) {
                search.charge(route->path.size() * sizeof(Position));
                front.routes.push_back(std::move(*route));
                if (harm_.terrain().harmful() == 0)
                    break;
            }
        } catch (const OutOfRoom&) {
            front.complete = false;
        }
        return front;
    }

private:
    [[nodiscard]] std::optional<Route> best(const StateSearch::Query& query) const {
        return StateSearch(harm_, query, options_).nextRoute();
    }

    Harm harm_;
    const SearchOptions& options_;
};

bool hasOpenEnds(const Terrain& terrain) {
    return !terrain.starts().empty() && (!terrain.goals().empty() || terrain.level().borderIsGoal);
}

/// Where nothing hurts the two damage rules agree, and once-per-kind has the quicker search.
bool hurtsEverySecond(const Terrain& terrain) {
    return terrain.level().rules.damage == DamageRule::EverySecond && terrain.harmful() != 0;
}

template <class Search>
Solution solveWith(const Search& search, const LevelRules& rules) {
    if (rules.objective == Objective::Fastest && !rules.maxDamage) {
        auto fastest = search.fastest();
        return fastest ? Solution{Status::Solved, std::move(*fastest)} : Solution{};
    }
    auto safest = search.safest();
    if (!safest)
        return {};
    if (rules.maxDamage && safest->score.damage > *rules.maxDamage)
        return {Status::OverBudget, std::move(*safest)};
    if (rules.objective == Objective::Safest)
        return {Status::Solved, std::move(*safest)};
    if (auto fastest = search.fastestWithin(*rules.maxDamage))
        return {Status::Solved, std::move(*fastest)};
    return {Status::Incomplete, std::move(*safest)};
}

/// The fast searches know only the walk itself. False if the route is then past the time limit.
bool addSurcharge(const Terrain& terrain, Route& route) {
    const auto& limit = terrain.level().rules.timeLimit;
    route.score.seconds += route.path.empty() ? 0 : terrain.surchargeOn(route.path.front());
    return !limit || route.score.seconds <= limit->mostSeconds();
}

} // namespace

bool hasPlainSteps(const Terrain& terrain) {
    constexpr int mostKinds = 8;
    return terrain.hasOnlyWalls() && std::popcount(terrain.harmful()) <= mostKinds &&
           !terrain.tables().beyondPlainSteps.occursIn(terrain.level().cells.values());
}

bool isPlain(const Terrain& terrain) {
    // Where nothing hurts, the best route is the quickest, and a limit can be applied afterwards.
    return terrain.starts().size() == 1 && terrain.goals().size() == 1 && !terrain.level().borderIsGoal &&
           (!terrain.level().rules.timeLimit || terrain.harmful() == 0) && hasPlainSteps(terrain);
}

Solution solve(const Terrain& terrain, const SearchOptions& options) {
    const LevelRules& rules = terrain.level().rules;
    if (!terrain.hasStart() || !terrain.hasGoal())
        return {Status::MissingEnds, {}};
    if (!hasOpenEnds(terrain))
        return {};
    if (isPlain(terrain)) {
        Solution solution = hurtsEverySecond(terrain) ? solveWith(EverySecondSearch(terrain, options), rules)
                                                      : solveWith(OncePerKindSearch(terrain, options), rules);
        return addSurcharge(terrain, solution.route) ? std::move(solution) : Solution{};
    }
    try {
        return solveWith(GeneralSearch(terrain, options), rules);
    } catch (const OutOfRoom&) {
        return {Status::Incomplete, {}};
    }
}

Solution solveForDamage(const Terrain& terrain, const SearchOptions& options) {
    const LevelRules& rules = terrain.level().rules;
    if (rules.objective != Objective::Safest || rules.maxDamage || rules.timeLimit ||
        hurtsEverySecond(terrain) || !isPlain(terrain))
        return solve(terrain, options);
    const auto damage = OncePerKindSearch(terrain, options).leastDamage();
    return damage ? Solution{Status::Solved, {{*damage, 0}, {}}} : Solution{};
}

Front findFront(const Terrain& terrain, const SearchOptions& options) {
    if (!hasOpenEnds(terrain))
        return {};
    if (!isPlain(terrain))
        return GeneralSearch(terrain, options).front();
    Front front = hurtsEverySecond(terrain) ? EverySecondSearch(terrain, options).front()
                                            : OncePerKindSearch(terrain, options).front();
    for (Route& route : front.routes) {
        if (!addSurcharge(terrain, route))
            return {};
    }
    return front;
}

Solution solve(const Level& level, const SearchOptions& options) {
    return solve(Terrain(level, options.stop), options);
}

Front findFront(const Level& level, const SearchOptions& options) {
    return findFront(Terrain(level, options.stop), options);
}

} // namespace dunzou
