// Time and then damage are two searches: the first finds the least time for every cell, and the second takes
// only the steps that keep to it.

#include "solver/search/fast/score_field.h"

#include "solver/rules/filled.h"
#include "solver/search/fast/spread.h"

#include <utility>

namespace dunzou {
namespace {

/// For each cell that a search has settled, the place of its total among all totals, from 1. Others have 0.
using Ranks = std::vector<std::uint32_t>;

/// Walks back from the goal to the neighbour of the lowest rank, and of those to the first in reading order,
/// so that the route does not depend on the order in which a queue gives equal entries.
template <class Allows>
Route traceBack(const StepCosts& costs, const Ranks& ranks, Index first, Index last, Allows allows,
                const std::stop_token& stop) {
    const auto [down, right, up, left] = costs.lattice.offsets();
    Route route;
    for (Index cell = last; cell != first;) {
        throwIfCancelled(stop);
        route.path.push_back(costs.lattice.positionOf(cell));
        route.score = route.score + costs.of(cell);
        std::optional<Index> best;
        for (const Index before : {cell + up, cell + left, cell + right, cell + down}) {
            if (ranks[before] != 0 && allows(before, cell) && (!best || ranks[before] < ranks[*best]))
                best = before;
        }
        cell = *best;
    }
    route.path.push_back(costs.lattice.positionOf(first));
    std::ranges::reverse(route.path);
    return route;
}

std::optional<Route> safestRoute(const StepCosts& costs, Position start, Position goal,
                                 const std::stop_token& stop) {
    const Index last = costs.lattice.indexOf(goal);
    Ranks ranks = zeroed<std::uint32_t>(costs.lattice.indexCount(), stop);
    spreadBySafety(costs, start, stop,
                   [last, into = ranks.data(), rank = 1U, before = Score{}](Index cell, Score total) mutable {
                       into[cell] = rank += std::exchange(before, total) != total ? 1 : 0;
                       return cell != last;
                   });
    if (ranks[last] == 0)
        return std::nullopt;
    return traceBack(costs, ranks, costs.lattice.indexOf(start), last, anyStep, stop);
}

std::optional<Route> fastestRoute(const StepCosts& costs, Position start, Position goal,
                                  const std::stop_token& stop) {
    const Index first = costs.lattice.indexOf(start);
    const Index last = costs.lattice.indexOf(goal);
    // Timed from the goal, so that the second search keeps to the few cells that lead there at no loss.
    // One more than the seconds, so that 0 is a cell not reached.
    std::vector<std::uint32_t> stamps = zeroed<std::uint32_t>(costs.lattice.indexCount(), stop);
    spreadByTime(costs, goal, stop, [first, into = stamps.data()](Index cell, std::int64_t total) {
        into[cell] = static_cast<std::uint32_t>(total + 1);
        return cell != first;
    });
    if (stamps[first] == 0)
        return std::nullopt;

    const auto keeps = [&](Index cell, Index next) {
        return stamps[next] != 0 && stamps[next] + costs.seconds[cell] == stamps[cell];
    };
    Ranks ranks = zeroed<std::uint32_t>(costs.lattice.indexCount(), stop);
    spreadByDamage(
        costs, start, stop, keeps,
        [&ranks, last, rank = 1U, before = std::int64_t{0}](Index cell, std::int64_t total) mutable {
            ranks[cell] = rank += std::exchange(before, total) != total ? 1 : 0;
            // A neighbour of the goal may share its rank, and be settled after it.
            return ranks[last] == 0 || ranks[last] == rank;
        });
    return traceBack(costs, ranks, first, last, keeps, stop);
}

} // namespace

ScoreField::ScoreField(const StepCosts& costs, Position from, Objective objective,
                       const std::stop_token& stop)
    : seconds_(zeroed<std::uint32_t>(costs.lattice.indexCount(), stop)) {
    const auto noteSeconds = [seconds = seconds_.data()](Index cell, std::int64_t total) {
        seconds[cell] = static_cast<std::uint32_t>(total + 1);
        return true;
    };
    if (!costs.damage.empty())
        damage_ = zeroed<std::int64_t>(costs.lattice.indexCount(), stop);
    const auto noteDamage = [damage = damage_.data()](Index cell, std::int64_t total) {
        damage[cell] = total;
        return true;
    };
    if (costs.damage.empty()) {
        spreadByTime(costs, from, stop, noteSeconds);
    } else if (objective == Objective::Safest) {
        spreadBySafety(costs, from, stop, [=](Index cell, Score total) {
            return noteDamage(cell, total.damage) && noteSeconds(cell, total.seconds);
        });
    } else {
        spreadByTime(costs, from, stop, noteSeconds);
        const auto keeps = [&](Index cell, Index next) {
            return seconds_[cell] + costs.seconds[next] == seconds_[next];
        };
        spreadByDamage(costs, from, stop, keeps, noteDamage);
    }
}

std::optional<Route> bestRoute(const StepCosts& costs, Position start, Position goal, Objective objective,
                               const std::stop_token& stop) {
    return objective == Objective::Safest ? safestRoute(costs, start, goal, stop)
                                          : fastestRoute(costs, start, goal, stop);
}

} // namespace dunzou
