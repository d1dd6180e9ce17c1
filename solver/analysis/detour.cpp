#include "solver/analysis/detour.h"

#include "solver/search/label_search.h"
#include "solver/search/spread.h"

#include <algorithm>

namespace dunzou {
namespace {

/// Joins a search from the start with one from the goal, keeping the best sum for each cell.
class DetourSearch {
public:
    DetourSearch(const Map& map, Score optimum, const SearchOptions& options)
        : map_(map), options_(options), terrain_(map, options.stop), lattice_(map.size()), optimum_(optimum),
          field_(map.size(), noRouteThrough) {}

    std::optional<Grid<Score>> run() && {
        if (map_.start != map_.goal) {
            if (map_.rules.damage == DamageRule::OncePerKind)
                joinForEachSet();
            else if (map_.rules.objective == Objective::Safest || !map_.rules.maxDamage)
                joinBestScores();
            else if (!joinUnbeatenScores())
                return std::nullopt;
        }
        field_[*map_.start] = field_[*map_.goal] = {};
        return std::move(field_);
    }

private:
    void offer(Index cell, Score total) {
        Score& best = field_[lattice_.positionOf(cell)];
        if (isWithinCap(total.damage) &&
            (best == noRouteThrough || isBetter(total - optimum_, best, map_.rules.objective)))
            best = total - optimum_;
    }

    [[nodiscard]] bool isWithinCap(std::int64_t damage) const {
        return damage <= map_.rules.maxDamage.value_or(damage);
    }

    /// The two searches both pay for the cell where they meet, and neither for the goal.
    [[nodiscard]] Score correction(const StepCosts& costs, Index cell) const {
        return costs.of(lattice_.indexOf(*map_.goal)) - costs.of(cell);
    }

    [[nodiscard]] StepCosts withGoalClosed(StepCosts costs) const {
        costs.close(*map_.goal);
        return costs;
    }

    /// `spread(costs, from, settle)` is one of the best-first searches.
    template <class Spread>
    void join(const StepCosts& costs, Score fixedCost, Spread spread) {
        outward_.assign(lattice_.indexCount(), noRouteThrough);
        spread(withGoalClosed(costs), *map_.start, [&](Index cell, Score score) {
            outward_[cell] = score;
            return true;
        });
        spread(costs, *map_.goal, [&](Index cell, Score back) {
            if (outward_[cell] != noRouteThrough)
                offer(cell, fixedCost + outward_[cell] + back + correction(costs, cell));
            return true;
        });
    }

    void joinForEachSet() {
        for (const KindSet allowed : terrain_.setsByDamage(terrain_.kindsCovering(*map_.goal))) {
            const Score paid{terrain_.damageOf(allowed), 0};
            if (!isWithinCap(paid.damage))
                break;
            join(StepCosts(map_, terrain_.openTo(allowed), options_.stop), paid,
                 [this](const StepCosts& costs, Position from, auto settle) {
                     spreadByTime(costs, from, options_.stop, settle);
                 });
        }
    }

    void joinBestScores() {
        join(StepCosts(terrain_, options_.stop), {},
             [this](const StepCosts& costs, Position from, auto settle) {
                 spreadByScore(costs, from, map_.rules.objective, options_.stop, settle);
             });
    }

    /// Under a cap the quickest halves may not fit together, so every unbeaten pair of halves is a candidate.
    bool joinUnbeatenScores() {
        const StepCosts costs(terrain_, options_.stop);
        const StepCosts outwardCosts = withGoalClosed(costs);
        const std::int64_t cap = *map_.rules.maxDamage;
        std::vector<std::vector<Score>> outward(lattice_.indexCount());
        std::size_t keptBytes = 0;
        {
            LabelSearch search(outwardCosts, {*map_.start, std::nullopt, Objective::Safest, cap}, options_);
            while (const auto label = search.next()) {
                outward[label->cell].push_back(label->score);
                search.charge(2 * sizeof(Score));
                keptBytes += 2 * sizeof(Score);
            }
            if (search.isOutOfMemory())
                return false;
        }
        LabelSearch search(costs, {*map_.goal, std::nullopt, Objective::Safest, cap}, options_);
        search.charge(keptBytes);
        while (const auto label = search.next()) {
            const Score rest = label->score + correction(costs, label->cell);
            const std::vector<Score>& halves = outward[label->cell];
            const auto tooCostly = std::ranges::partition_point(
                halves, [&](Score half) { return isWithinCap(half.damage + rest.damage); });
            if (tooCostly != halves.begin())
                offer(label->cell, *std::prev(tooCostly) + rest);
        }
        return !search.isOutOfMemory();
    }

    const Map& map_;
    const SearchOptions& options_;
    Terrain terrain_;
    Lattice lattice_;
    Score optimum_;
    Grid<Score> field_;
    std::vector<Score> outward_;
};

} // namespace

std::optional<Grid<Score>> detourField(const Map& map, const SearchOptions& options) {
    const Solution solution = solve(map, options);
    if (solution.status == Status::Incomplete)
        return std::nullopt;
    if (solution.status != Status::Solved)
        return Grid<Score>(map.size(), noRouteThrough);
    return DetourSearch(map, solution.route.score, options).run();
}

} // namespace dunzou
