#pragma once

#include "solver/rules/cancellation.h"
#include "solver/search/fast/bucket_ring.h"
#include "solver/search/fast/counting_sort.h"
#include "solver/search/fast/level_queue.h"
#include "solver/search/fast/step_costs.h"

/// The best-first searches. Each calls `settle(Index, total)` once for every cell that `from` reaches,
/// best first and `from` itself at no cost, until that returns false.
namespace dunzou {

/// By time alone. O(cells + seconds): a step takes 1 to 10 seconds, so a ring of buckets replaces the heap.
template <class Settle>
Trail spreadByTime(Trail trail, Position from, const std::stop_token& stop, Settle settle) {
    const auto offsets = trail.lattice().offsets();
    const Trail::Writer notes(trail);
    // An entry is a cell's index, followed by two bits for the move that leads there.
    BucketRing ring(trail.lattice().indexOf(from) << 2);
    std::int64_t now = 0;
    while (true) {
        throwIfCancelled(stop);
        for (const std::uint32_t entry : ring.takeDue()) {
            const Index index = entry >> 2;
            notes.noteMove(index, entry & 3);
            if (!settle(index, now))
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

inline constexpr auto anyStep = [](Index /*from*/, Index /*to*/) { return true; };

/// By any cost of entering a cell, 0 too, over the steps that `allows(from, to)`.
template <class Allows, class Settle>
void spreadByCost(Trail trail, const std::vector<std::uint32_t>& costs, Position from,
                  const std::stop_token& stop, Allows allows, Settle settle) {
    constexpr std::size_t batchSize = 1024;
    const auto offsets = trail.lattice().offsets();
    const Trail::Writer notes(trail);
    LevelQueue<std::uint32_t> queue;
    notes.claim(trail.lattice().indexOf(from));
    queue.push(0, trail.lattice().indexOf(from));
    std::array<std::uint32_t, 4 * batchSize + 1> claimed;
    for (std::vector<std::uint32_t> due; queue.takeDue(due);) {
        for (std::size_t first = 0; first < due.size(); first += batchSize) {
            throwIfCancelled(stop);
            // Every neighbour is written down, but only a new one is counted, which takes no branch.
            std::uint32_t* end = claimed.data();
            for (const Index index : std::span(due).subspan(first, std::min(batchSize, due.size() - first))) {
                if (!settle(index, queue.level()))
                    return;
                for (const Index offset : offsets) {
                    const Index next = index + offset;
                    *end = next;
                    end += notes.claimIf(allows(index, next), next) != 0 ? 1 : 0;
                }
            }
            for (const Index index : std::span(claimed.data(), end))
                queue.push(costs[index], index);
        }
    }
}

/// A cell in the low half, and in the high half the second in which it falls due.
using TimedEntry = std::uint64_t;

/// By damage, and then by time; a total is a Score. Within one level of damage the search is that by time,
/// over the cells that do not hurt. A cell that does waits for its level, and joins the ring at its second.
template <class Settle>
void spreadBySafety(const StepCosts& costs, Position from, const std::stop_token& stop, Settle settle) {
    Trail trail = costs.openTrail();
    const auto offsets = trail.lattice().offsets();
    const Trail::Writer notes(trail);
    const std::uint32_t* const damage = costs.damage.data();
    LevelQueue<TimedEntry> levels;
    notes.claim(trail.lattice().indexOf(from));
    levels.push(0, trail.lattice().indexOf(from));
    BucketRing ring;
    std::vector<std::uint32_t> hurting;
    for (std::vector<TimedEntry> due, scratch; levels.takeDue(due);) {
        const auto secondOf = [](TimedEntry entry) { return static_cast<std::int64_t>(entry >> 32); };
        sortByCounting(due, scratch, secondOf);
        auto joining = due.begin();
        for (std::int64_t now = secondOf(*joining) - 1;;) {
            throwIfCancelled(stop);
            for (; joining != due.end() && secondOf(*joining) <= now + BucketRing::longestWait; ++joining)
                ring.pushLate(static_cast<unsigned>(secondOf(*joining) - now),
                              static_cast<std::uint32_t>(*joining));
            const unsigned passed = ring.advance();
            if (passed == 0 && joining == due.end())
                break;
            now = passed == 0 ? secondOf(*joining) - 1 : now + passed;
            const std::span<const std::uint32_t> entries = ring.takeDue();
            hurting.resize(std::max(hurting.size(), offsets.size() * entries.size() + 1));
            std::uint32_t* end = hurting.data();
            for (const Index index : entries) {
                if (!settle(index, Score{levels.level(), now}))
                    return;
                for (const Index offset : offsets) {
                    const Index next = index + offset;
                    const unsigned seconds = notes.claim(next);
                    const unsigned hurts = damage[next] != 0 ? 1 : 0;
                    ring.push(seconds & (hurts - 1), *end = next);
                    end += hurts & (seconds != 0 ? 1 : 0);
                }
            }
            for (const Index index : std::span(hurting.data(), end))
                levels.push(damage[index], static_cast<TimedEntry>(now + costs.seconds[index]) << 32 | index);
        }
    }
}

} // namespace dunzou
