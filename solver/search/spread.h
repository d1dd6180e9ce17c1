#pragma once

#include "solver/model/cancellation.h"
#include "solver/search/bucket_ring.h"
#include "solver/search/step_costs.h"

#include <queue>

/// The two best-first searches. Each calls `settle(Index, Score)` once for every cell that `from` reaches,
/// best first and `from` itself at no cost, until that returns false.
namespace dunzou {

/// By time alone. O(cells + seconds): a step takes 1 to 10 seconds, so a ring of buckets replaces the heap.
template <class Settle>
Trail spreadByTime(StepCosts costs, Position from, const std::stop_token& stop, Settle settle) {
    const auto offsets = costs.lattice.offsets();
    Trail trail(costs.lattice, std::move(costs.seconds));
    const Trail::Writer notes(trail);
    // An entry is a cell's index, followed by two bits for the move that leads there.
    BucketRing ring(costs.lattice.indexOf(from) << 2);
    std::int64_t now = 0;
    while (true) {
        throwIfCancelled(stop);
        for (const std::uint32_t entry : ring.takeDue()) {
            const Index index = entry >> 2;
            notes.noteMove(index, entry & 3);
            if (!settle(index, Score{0, now}))
                return trail;
            for (unsigned move = 0; move < offsets.size(); ++move) {
                const Index next = index + offsets[move];
                ring.push(notes.claim(next), next << 2 | move);
            }
        }
        const unsigned passed = ring.advance();
        if (passed == 0)
            return trail;
        now += passed;
    }
}

/// A queue entry as one 128-bit number, so that comparing two takes no branch: the objective's first measure,
/// its second, and then the cell and move. The order is total, so routes are the same with any standard
/// library.
class RankedEntry {
public:
    RankedEntry(Score score, std::uint32_t indexAndMove, Objective objective) {
        const auto damage = static_cast<std::uint64_t>(score.damage);
        const auto seconds = static_cast<std::uint64_t>(score.seconds);
        high_ = objective == Objective::Safest ? damage : seconds << half | damage >> half;
        low_ = (objective == Objective::Safest ? seconds : damage) << half | indexAndMove;
    }

    [[nodiscard]] std::uint32_t indexAndMove() const { return static_cast<std::uint32_t>(low_); }
    [[nodiscard]] Score score(Objective objective) const {
        const bool isSafest = objective == Objective::Safest;
        return {static_cast<std::int64_t>(isSafest ? high_ : high_ << half | low_ >> half),
                static_cast<std::int64_t>((isSafest ? low_ : high_) >> half)};
    }

    friend bool operator>(RankedEntry a, RankedEntry b) {
        return a.high_ + (a.low_ > b.low_ ? 1 : 0) > b.high_;
    }

private:
    static constexpr int half = 32;

    std::uint64_t high_;
    std::uint64_t low_;
};

/// By damage and time, in the objective's order. O(cells log cells).
template <class Settle>
Trail spreadByScore(const StepCosts& costs, Position from, Objective objective, const std::stop_token& stop,
                    Settle settle) {
    const auto offsets = costs.lattice.offsets();
    Trail trail(costs.lattice, costs.seconds);
    const Trail::Writer notes(trail);
    std::priority_queue<RankedEntry, std::vector<RankedEntry>, std::greater<>> queue;
    queue.emplace(Score{}, costs.lattice.indexOf(from) << 2, objective);
    while (!queue.empty()) {
        throwIfCancelled(stop);
        const RankedEntry entry = queue.top();
        queue.pop();
        const Index index = entry.indexAndMove() >> 2;
        const Score score = entry.score(objective);
        notes.noteMove(index, entry.indexAndMove() & 3);
        if (!settle(index, score))
            break;
        for (unsigned move = 0; move < offsets.size(); ++move) {
            const Index next = index + offsets[move];
            if (const unsigned seconds = notes.claim(next); seconds != 0)
                queue.emplace(score + Score{costs.damage[next], seconds}, next << 2 | move, objective);
        }
    }
    return trail;
}

/// Runs `spread(settle)` from `start` until it settles `goal`.
template <class Spread>
std::optional<Route> routeBy(Lattice lattice, Position start, Position goal, Spread spread) {
    std::optional<Score> score;
    const Trail trail = spread([&score, last = lattice.indexOf(goal)](Index index, Score reached) {
        if (index != last)
            return true;
        score = reached;
        return false;
    });
    if (!score)
        return std::nullopt;
    return Route{*score, trail.path(start, goal)};
}

} // namespace dunzou
