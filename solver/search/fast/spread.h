#pragma once

#include "solver/rules/cancellation.h"
#include "solver/search/fast/bucket_ring.h"
#include "solver/search/fast/claims.h"
#include "solver/search/fast/counting_sort.h"
#include "solver/search/fast/level_queue.h"

/// The best-first searches. Each calls `settle(Index, total)` once for every cell that `from` reaches,
/// best first and `from` itself at no cost, until that returns false.
namespace dunzou {

/// By time alone. O(cells + seconds): a step takes 1 to 10 seconds, so a ring of buckets replaces the heap.
/// `note(Claim)` is told of each step that is taken, after which that cell's cost is never read again.
template <class Settle, class Note = decltype([](Claims::Claim) {})>
void spreadByTime(const StepCosts& costs, Position from, const std::stop_token& stop, Settle settle,
                  Note note = {}) {
    const std::uint8_t* const seconds = costs.seconds.data();
    Claims claims(costs, costs.lattice.indexOf(from), stop);
    BucketRing ring(costs.lattice.indexOf(from));
    for (std::int64_t now = 0;
         claims.spreadFrom(ring.takeDue(), [&](Index cell) { return settle(cell, now); });) {
        throwIfCancelled(stop);
        for (const Claims::Claim claim : claims.claimed()) {
            ring.push(seconds[Claims::cellOf(claim)], Claims::cellOf(claim));
            note(claim);
        }
        const unsigned passed = ring.advance();
        if (passed == 0)
            return;
        now += passed;
    }
}

/// By damage alone, over the steps that `allows(from, to)`.
template <class Allows, class Settle>
void spreadByDamage(const StepCosts& costs, Position from, const std::stop_token& stop, Allows allows,
                    Settle settle) {
    constexpr std::size_t batchSize = 1024;
    Claims claims(costs, costs.lattice.indexOf(from), stop);
    LevelQueue<Index> queue;
    queue.push(0, costs.lattice.indexOf(from));
    for (std::vector<Index> due; queue.takeDue(due);) {
        for (std::size_t first = 0; first < due.size(); first += batchSize) {
            throwIfCancelled(stop);
            if (!claims.spreadFrom(
                    std::span(due).subspan(first, std::min(batchSize, due.size() - first)),
                    [&](Index cell) { return settle(cell, queue.level()); }, allows))
                return;
            for (const Claims::Claim claim : claims.claimed())
                queue.push(costs.damage[Claims::cellOf(claim)], Claims::cellOf(claim));
        }
    }
}

/// A cell in the low half, and in the high half the second in which it falls due.
using TimedEntry = std::uint64_t;

/// By damage, and then by time; a total is a Score. Within one level of damage the search is that by time,
/// over the cells that do not hurt. A cell that does waits for its level, and joins the ring at its second.
template <class Settle>
void spreadBySafety(const StepCosts& costs, Position from, const std::stop_token& stop, Settle settle) {
    const std::uint8_t* const seconds = costs.seconds.data();
    const std::uint32_t* const damage = costs.damage.data();
    Claims claims(costs, costs.lattice.indexOf(from), stop);
    LevelQueue<TimedEntry> levels;
    levels.push(0, costs.lattice.indexOf(from));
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
            const Score total{levels.level(), now};
            if (!claims.spreadFrom(ring.takeDue(), [&](Index cell) { return settle(cell, total); }))
                return;
            hurting.resize(std::max(hurting.size(), claims.claimed().size() + 1));
            std::uint32_t* end = hurting.data();
            for (const Claims::Claim claim : claims.claimed()) {
                const Index cell = *end = Claims::cellOf(claim);
                const unsigned hurts = damage[cell] != 0 ? 1 : 0;
                ring.push(seconds[cell] & (hurts - 1), cell);
                end += hurts;
            }
            for (const Index index : std::span(hurting.data(), end))
                levels.push(damage[index], static_cast<TimedEntry>(now + seconds[index]) << 32 | index);
        }
    }
}

} // namespace dunzou
