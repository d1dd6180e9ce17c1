#include "solver/analysis/detour.h"

#include "solver/analysis/backward_search.h"
#include "solver/analysis/state_graph.h"
#include "solver/rules/filled.h"
#include "solver/search/fast/boa_star.h"
#include "solver/search/fast/kind_sets.h"
#include "solver/search/fast/score_field.h"
#include "solver/search/routes.h"

#include <algorithm>

namespace dunzou {
namespace {

/// Called with a cell and the score of a whole route through it.
using OnRouteThrough = std::function<void(Position at, Score score)>;

/// Joins the labels that a forward search left on each cell with every backward label there.
void joinByBackwardSearch(const Terrain& terrain, const Grid<std::vector<Label>>& forward,
                          const SearchOptions& options, const OnRouteThrough& onRoute) {
    searchBackwards(terrain, {}, options, [&, joiner = LabelJoiner(terrain)](const BackwardLabel& rest) {
        for (const Label& label : forward[rest.from]) {
            if (joiner.canTake(label.state, rest) &&
                terrain.forcedStep(label.state).has_value() == rest.isHeld)
                onRoute(rest.from, joiner.sumOf(label, rest));
        }
    });
}

/// Does the same for any mechanics, by a label-setting search backwards over the
/// graph of exact states. A label there is a score to a goal, and the latest clock at which the hero may set
/// out.
void joinByStateGraph(const Terrain& terrain, const Grid<std::vector<Label>>& forward,
                      const SearchOptions& options, const OnRouteThrough& onRoute) {
    struct Rest {
        StateGraph::Node from;
        Score score;
        std::int64_t latestClock;

        [[nodiscard]] DominanceKey key() const {
            return {{},
                    score.damage,
                    static_cast<int>(std::min<std::int64_t>(latestClock, std::numeric_limits<int>::max()))};
        }
    };
    const StateGraph graph(terrain, options);
    const StateGraph::Adjacency edgesInto = graph.reversed(options.stop);
    std::vector<std::vector<const Label*>> labelsOf(graph.size());
    for (const std::vector<Label>& labels : forward.values()) {
        throwIfCancelled(options.stop);
        for (const Label& label : labels)
            labelsOf[graph.nodeOf(label.state)].push_back(&label);
    }
    Dominance dominance(graph.size(), {}, true, options.stop);
    RankedQueue<Rest> queue;
    for (StateGraph::Node node = 0; node < graph.size(); ++node) {
        if (terrain.isWon(graph.stateOf(node)))
            queue.push({}, {node, {}, noDeadline});
    }
    while (!queue.empty()) {
        throwIfCancelled(options.stop);
        if (graph.bytes() + dominance.bytes() + queue.bytes() > options.memoryBound)
            throw MemoryBoundReached();
        const Rest rest = queue.pop();
        if (!dominance.insert(rest.from, rest.key()))
            continue;
        const Position at = graph.cellOf(rest.from);
        for (const Label* label : labelsOf[rest.from]) {
            if (label->state.score.seconds <= rest.latestClock)
                onRoute(at, label->score() + rest.score);
        }
        const std::int64_t latest = std::min(rest.latestClock, terrain.deadlineAt(at));
        for (const StateGraph::Edge edge : edgesInto.of(rest.from)) {
            const auto& [action, cost, secondsOfTurn] = graph.effectOf(edge);
            const auto before = [](std::int64_t deadline, std::int64_t seconds) {
                return deadline == noDeadline ? deadline : deadline - seconds;
            };
            const std::int64_t endOfTurn =
                secondsOfTurn > 0 ? terrain.deadlineAt(graph.cellOf(edge.other)) : noDeadline;
            const Rest longer{edge.other, rest.score + cost,
                              std::min(before(latest, cost.seconds), before(endOfTurn, secondsOfTurn))};
            if (longer.latestClock >= 0 && !dominance.dominates(longer.from, longer.key()))
                queue.push(rank(longer.score, Objective::Fastest), longer);
        }
    }
}

/// Joins a search from the starts with one from the goals, keeping the best sum for each cell.
class DetourSearch {
public:
    DetourSearch(const Terrain& terrain, const Route& optimum, const SearchOptions& options)
        : terrain_(terrain), rules_(terrain.level().rules), options_(options),
          lattice_(terrain.level().size()), start_(optimum.path.front()), goal_(optimum.path.back()),
          optimum_(optimum.score),
          field_(lattice_.size(), filled(lattice_.size().area(), noRouteThrough, options.stop)) {}

    /// Throws MemoryBoundReached.
    Grid<Score> run() && {
        if (!terrain_.takes(Shortcut::DetourFields)) {
            joinStates();
            return std::move(field_);
        }
        if (start_ != goal_) {
            if (!terrain_.has(Feature::DamageEverySecond))
                joinForEachSet();
            else if (rules_.objective == Objective::Safest || !rules_.maxDamage)
                join(StepCosts(terrain_, options_.stop), {});
            else
                joinParetoScores();
        }
        field_[start_] = field_[goal_] = {};
        return std::move(field_);
    }

private:
    void offer(Position at, Score total) {
        Score& best = field_[at];
        if (rules_.isWithinCap(total.damage) && rules_.isInTime(total.seconds) &&
            (best == noRouteThrough || isBetter(total - optimum_, best, rules_.objective)))
            best = total - optimum_;
    }

    void offer(Index cell, Score walked) {
        offer(lattice_.positionOf(cell), walked + Score{0, terrain_.surchargeOn(start_)});
    }

    /// For any mix of mechanics: every state in which a cell is reached, with every way on from there.
    void joinStates() {
        Grid<std::vector<Label>> forward(lattice_.size());
        const SearchOptions half{options_.stop, options_.memoryBound / 2};
        {
            Query query = queryOn(terrain_, Objective::Safest, rules_.maxDamage);
            query.keepsTradeOffs = true;
            query.traversal = {.joinsThrows = false, .keepsRoutes = false};
            GeneralSearch search(terrain_, query, half);
            search.addStarts();
            while (const Label* label = search.next()) {
                search.charge(forward[label->state.at].empty() ? 0 : 2 * sizeof(Label));
                forward[label->state.at].push_back(*label);
            }
        }
        const auto joinWithRests =
            terrain_.takes(Shortcut::BackwardSearch) ? joinByBackwardSearch : joinByStateGraph;
        joinWithRests(terrain_, forward, half, [this](Position at, Score total) { offer(at, total); });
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
        const KindSets cover(terrain_, options_.stop);
        for (const Mask allowed : cover.byDamage(cover.kindsAt(goal_))) {
            const Score paid{terrain_.level().legend.damageOf(allowed), 0};
            if (!rules_.isWithinCap(paid.damage))
                break;
            BitGrid open = cover.openTo(allowed);
            const StepCosts costs(terrain_.level(), open, options_.stop);
            open.insert(start_);
            if (open.connects(start_, goal_, options_.stop))
                join(costs, paid);
        }
    }

    /// Under a cap the quickest halves may not fit together, so every Pareto-optimal pair of halves is a
    /// candidate.
    void joinParetoScores() {
        const StepCosts costs(terrain_, options_.stop);
        const StepCosts outwardCosts = withGoalClosed(costs);
        const std::int64_t cap = *rules_.maxDamage;
        std::vector<std::vector<Score>> outward(lattice_.indexCount());
        std::size_t keptBytes = 0;
        {
            BoaStar search(outwardCosts, {start_, std::nullopt, Objective::Safest, cap}, options_);
            while (const auto label = search.next()) {
                outward[label->cell].push_back(label->score);
                search.charge(2 * sizeof(Score));
                keptBytes += 2 * sizeof(Score);
            }
            if (search.isOutOfMemory())
                throw MemoryBoundReached();
        }
        BoaStar search(costs, {goal_, std::nullopt, Objective::Safest, cap}, options_);
        search.charge(keptBytes);
        while (const auto label = search.next()) {
            const Score rest = label->score + correction(costs, label->cell);
            const std::vector<Score>& halves = outward[label->cell];
            const auto tooCostly = std::ranges::partition_point(
                halves, [&](Score half) { return rules_.isWithinCap(half.damage + rest.damage); });
            if (tooCostly != halves.begin())
                offer(label->cell, *std::prev(tooCostly) + rest);
        }
        if (search.isOutOfMemory())
            throw MemoryBoundReached();
    }

    const Terrain& terrain_;
    const Rules& rules_;
    SearchOptions options_;
    Lattice lattice_;
    Position start_; ///< The only ones, where the fields support the level.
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
    } catch (const MemoryBoundReached&) {
        return std::nullopt;
    }
}

} // namespace dunzou
