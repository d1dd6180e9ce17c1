#include "solver/analysis/detour.h"

#include "solver/analysis/ways_home.h"
#include "solver/bits/zeroed.h"
#include "solver/search/label_search.h"
#include "solver/search/routes.h"
#include "solver/search/score_field.h"

#include <algorithm>

namespace dunzou {
namespace {

/// Joins a search from the starts with one from the goals, keeping the best sum for each cell.
class DetourSearch {
public:
    DetourSearch(const Terrain& terrain, const Route& optimum, const SearchOptions& options)
        : terrain_(terrain), rules_(terrain.level().rules), options_(options),
          lattice_(terrain.level().size()), start_(optimum.path.front()), goal_(optimum.path.back()),
          optimum_(optimum.score),
          field_(lattice_.size(), filled(lattice_.size().area(), noRouteThrough, options.stop)) {}

    /// Throws OutOfRoom.
    Grid<Score> run() && {
        if (!isPlain(terrain_)) {
            joinStates();
            return std::move(field_);
        }
        if (start_ != goal_) {
            if (rules_.damage == DamageRule::OncePerKind)
                joinForEachSet();
            else if (rules_.objective == Objective::Safest || !rules_.maxDamage)
                join(StepCosts(terrain_, options_.stop), {});
            else
                joinUnbeatenScores();
        }
        field_[start_] = field_[goal_] = {};
        return std::move(field_);
    }

private:
    void offer(Position at, Score total) {
        Score& best = field_[at];
        if (isWithinCap(total.damage) &&
            (!rules_.timeLimit || total.seconds <= rules_.timeLimit->mostSeconds()) &&
            (best == noRouteThrough || isBetter(total - optimum_, best, rules_.objective)))
            best = total - optimum_;
    }

    void offer(Index cell, Score walked) {
        offer(lattice_.positionOf(cell), walked + Score{0, terrain_.surchargeOn(start_)});
    }

    [[nodiscard]] bool isWithinCap(std::int64_t damage) const {
        return damage <= rules_.maxDamage.value_or(damage);
    }

    /// For any mix of mechanics: every state in which a cell is reached, with every way on from there.
    void joinStates() {
        struct Reached {
            StateSearch::Label label;
            bool isStart;
        };
        const Harm harm(terrain_, options_.stop);
        Grid<std::vector<Reached>> reached(lattice_.size());
        SearchOptions half = options_;
        half.memoryBound /= 2;
        {
            StateSearch search(harm, {.maxDamage = rules_.maxDamage, .keepsTradeOffs = true}, half);
            while (const auto label = search.next()) {
                search.charge(reached[label->hero.at].empty() ? 0 : 2 * sizeof(Reached));
                reached[label->hero.at].push_back({*label, search.isAtStart()});
            }
        }
        forEachWayHome(harm, half, [&](const WayHome& way) {
            const auto thrower = terrain_.twinOf(way.from);
            for (const auto& [label, isStart] : reached[way.from]) {
                if (const auto total = way.after(label, terrain_)) {
                    offer(way.from, *total);
                    if (thrower && !isStart)
                        offer(*thrower, *total);
                }
            }
        });
    }

    /// The two searches both pay for the cell where they meet, and neither for the goal.
    [[nodiscard]] Score correction(const StepCosts& costs, Index cell) const {
        return costs.of(lattice_.indexOf(goal_)) - costs.of(cell);
    }

    [[nodiscard]] StepCosts withGoalClosed(StepCosts costs) const {
        costs.close(goal_);
        return costs;
    }

    void join(const StepCosts& costs, Score fixedCost) {
        const ScoreField outward(withGoalClosed(costs), start_, rules_.objective, options_.stop);
        const ScoreField back(costs, goal_, rules_.objective, options_.stop);
        fixedCost.seconds += terrain_.surchargeOn(start_);
        for (const Position at : field_.positions()) {
            if (at.column == 0)
                throwIfCancelled(options_.stop);
            if (const Index cell = lattice_.indexOf(at); outward.reaches(cell) && back.reaches(cell))
                offer(at, fixedCost + outward[cell] + back[cell] + correction(costs, cell));
        }
    }

    void joinForEachSet() {
        const Cover& cover = *coverOf(terrain_, options_.stop);
        for (const Mask allowed : cover.setsByDamage(cover.kindsAt(goal_))) {
            const Score paid{terrain_.tables().damageOf(allowed), 0};
            if (!isWithinCap(paid.damage))
                break;
            BitGrid open = cover.openTo(allowed);
            const StepCosts costs(terrain_.level(), open, options_.stop);
            open.insert(start_);
            if (open.connects(start_, goal_, options_.stop))
                join(costs, paid);
        }
    }

    /// Under a cap the quickest halves may not fit together, so every unbeaten pair of halves is a candidate.
    void joinUnbeatenScores() {
        const StepCosts costs(terrain_, options_.stop);
        const StepCosts outwardCosts = withGoalClosed(costs);
        const std::int64_t cap = *rules_.maxDamage;
        std::vector<std::vector<Score>> outward(lattice_.indexCount());
        std::size_t keptBytes = 0;
        {
            LabelSearch search(outwardCosts, {start_, std::nullopt, Objective::Safest, cap}, options_);
            while (const auto label = search.next()) {
                outward[label->cell].push_back(label->score);
                search.charge(2 * sizeof(Score));
                keptBytes += 2 * sizeof(Score);
            }
            if (search.isOutOfMemory())
                throw OutOfRoom();
        }
        LabelSearch search(costs, {goal_, std::nullopt, Objective::Safest, cap}, options_);
        search.charge(keptBytes);
        while (const auto label = search.next()) {
            const Score rest = label->score + correction(costs, label->cell);
            const std::vector<Score>& halves = outward[label->cell];
            const auto tooCostly = std::ranges::partition_point(
                halves, [&](Score half) { return isWithinCap(half.damage + rest.damage); });
            if (tooCostly != halves.begin())
                offer(label->cell, *std::prev(tooCostly) + rest);
        }
        if (search.isOutOfMemory())
            throw OutOfRoom();
    }

    const Terrain& terrain_;
    const LevelRules& rules_;
    const SearchOptions& options_;
    Lattice lattice_;
    Position start_; ///< The only ones, if the terrain is plain.
    Position goal_;
    Score optimum_;
    Grid<Score> field_;
};

} // namespace

std::optional<Grid<Score>> detourField(const Terrain& terrain, const SearchOptions& options) {
    const Solution solution = solve(terrain, options);
    if (solution.status == Status::Incomplete)
        return std::nullopt;
    if (solution.status != Status::Solved)
        return Grid<Score>(terrain.level().size(), noRouteThrough);
    try {
        return DetourSearch(terrain, solution.route, options).run();
    } catch (const OutOfRoom&) {
        return std::nullopt;
    }
}

} // namespace dunzou
