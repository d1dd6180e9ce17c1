#pragma once

#include "solver/model/cancellation.h"
#include "solver/search/step_costs.h"

#include <queue>

/// The two best-first searches. Each calls `settle(Index, Score)` once for every cell that `from` reaches,
/// best first and `from` itself at no cost, until that returns false.
namespace dunzou {

/// A queue for entries that fall due within the next few seconds: one bucket a second, reused in a ring.
class BucketRing {
public:
    static constexpr unsigned longestWait = 1 + maxHitPoints;

    explicit BucketRing(std::uint32_t first) {
        grow(initialRoom);
        *tails_[0]++ = first;
    }

    /// What falls due now. Makes room for four pushes an entry, so that `push` need not check.
    [[nodiscard]] std::span<const std::uint32_t> takeDue() {
        const auto count = static_cast<std::size_t>(tails_[0] - heads_[0]);
        makeRoom(moves.size() * count);
        tails_[0] = discarded_;
        return {heads_[0], count};
    }

    /// A wait of 0 discards the entry, which spares the caller an unpredictable branch.
    void push(unsigned wait, std::uint32_t entry) { *tails_[wait]++ = entry; }

    /// Moves on to the next second in which something falls due, and gives the seconds passed; 0 if none
    /// does.
    unsigned advance() {
        tails_[0] = heads_[0];
        unsigned wait = 1;
        while (wait <= longestWait && tails_[wait] == heads_[wait])
            ++wait;
        if (wait > longestWait)
            return 0;
        for (unsigned second = 0; second < wait; ++second) {
            std::uint32_t* const emptied = heads_[0];
            for (unsigned i = 0; i < longestWait; ++i) {
                heads_[i] = heads_[i + 1];
                tails_[i] = tails_[i + 1];
            }
            heads_[longestWait] = tails_[longestWait] = emptied;
        }
        return wait;
    }

private:
    static constexpr std::size_t bucketCount = longestWait + 1;
    static constexpr std::size_t initialRoom = 256;

    void makeRoom(std::size_t pushes) {
        std::ptrdiff_t fullest = 0;
        for (std::size_t i = 1; i < bucketCount; ++i)
            fullest = std::max(fullest, tails_[i] - heads_[i]);
        if (fullest + pushes > room_)
            grow(2 * (fullest + pushes));
    }

    void grow(std::size_t room) {
        std::vector<std::uint32_t> storage((bucketCount + 1) * room);
        for (std::size_t i = 0; i < bucketCount; ++i) {
            tails_[i] = std::copy(heads_[i], tails_[i], &storage[i * room]);
            heads_[i] = &storage[i * room];
        }
        discarded_ = &storage[bucketCount * room];
        storage_ = std::move(storage);
        room_ = room;
    }

    std::vector<std::uint32_t> storage_;
    std::size_t room_ = 0;
    std::array<std::uint32_t*, bucketCount> heads_{}; ///< Indexed by the seconds left to wait.
    std::array<std::uint32_t*, bucketCount> tails_{};
    std::uint32_t* discarded_ = nullptr;
};

/// By time alone. O(cells + seconds): a step takes 1 to 10 seconds, so a ring of buckets replaces the heap.
template <class Settle>
Trail spreadByTime(StepCosts costs, Position from, const std::stop_token& stop, Settle settle) {
    const auto offsets = costs.lattice.offsets();
    Trail trail(costs.lattice, std::move(costs.seconds));
    const Trail::Pen pen(trail);
    // An entry is a cell's index, followed by two bits for the move that leads there.
    BucketRing ring(costs.lattice.indexOf(from) << 2);
    std::int64_t now = 0;
    while (true) {
        throwIfCancelled(stop);
        for (const std::uint32_t entry : ring.takeDue()) {
            const Index index = entry >> 2;
            pen.noteMove(index, entry & 3);
            if (!settle(index, Score{0, now}))
                return trail;
            for (unsigned move = 0; move < offsets.size(); ++move) {
                const Index next = index + offsets[move];
                ring.push(pen.claim(next), next << 2 | move);
            }
        }
        const unsigned passed = ring.advance();
        if (passed == 0)
            return trail;
        now += passed;
    }
}

/// By damage and time, in the objective's order. O(cells log cells).
template <class Settle>
Trail spreadByScore(const StepCosts& costs, Position from, Objective objective, const std::stop_token& stop,
                    Settle settle) {
    struct Entry {
        std::int64_t damage;
        std::int32_t seconds;
        std::uint32_t indexAndMove;
    };
    // The order is total, so the route is the same with every standard library.
    const auto isLater = [objective](const Entry& a, const Entry& b) {
        return std::pair(rank({a.damage, a.seconds}, objective), a.indexAndMove) >
               std::pair(rank({b.damage, b.seconds}, objective), b.indexAndMove);
    };
    std::priority_queue<Entry, std::vector<Entry>, decltype(isLater)> queue(isLater);

    const auto offsets = costs.lattice.offsets();
    Trail trail(costs.lattice, costs.seconds);
    const Trail::Pen pen(trail);
    queue.push({0, 0, costs.lattice.indexOf(from) << 2});
    while (!queue.empty()) {
        throwIfCancelled(stop);
        const Entry entry = queue.top();
        queue.pop();
        const Index index = entry.indexAndMove >> 2;
        pen.noteMove(index, entry.indexAndMove & 3);
        if (!settle(index, Score{entry.damage, entry.seconds}))
            break;
        for (unsigned move = 0; move < offsets.size(); ++move) {
            const Index next = index + offsets[move];
            if (const auto seconds = static_cast<std::int32_t>(pen.claim(next)); seconds != 0)
                queue.push({entry.damage + costs.damage[next], entry.seconds + seconds, next << 2 | move});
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
