#pragma once

#include "solver/rules/features.h"
#include "solver/rules/geometry.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

namespace dunzou {

/// A queue for entries that fall due within the next few seconds: one bucket a second, reused in a ring.
class BucketRing {
public:
    static constexpr unsigned longestWait = longestShortStep;

    BucketRing() { grow(initialRoom); }
    explicit BucketRing(std::uint32_t first) : BucketRing() { push(0, first); }
    BucketRing(const BucketRing&) = delete;
    BucketRing& operator=(const BucketRing&) = delete;

    /// What falls due now. Makes room for four pushes an entry, so that `push` need not check.
    [[nodiscard]] std::span<const std::uint32_t> takeDue() {
        const std::size_t count = now_->size();
        makeRoom(fourWays.size() * count);
        now_->tail = &storage_[bucketCount * room_];
        return {now_->head, count};
    }

    /// A wait of 0 discards the entry, which spares the caller an unpredictable branch.
    void push(unsigned wait, std::uint32_t entry) { *now_[wait].tail++ = entry; }

    /// For an entry that `takeDue` made no room for. Requires that those it gave are done with.
    void pushLate(unsigned wait, std::uint32_t entry) {
        now_->tail = now_->head;
        makeRoom(1);
        push(wait, entry);
    }

    /// Moves on to the next second in which something falls due, and gives the seconds passed; 0 if none
    /// does.
    unsigned advance() {
        for (unsigned passed = 1; passed <= longestWait; ++passed) {
            if (now_ + bucketCount == track_.data() + track_.size())
                now_ = std::copy_n(now_, bucketCount, track_.data()) - bucketCount;
            now_[bucketCount] = {now_->head, now_->head};
            if ((++now_)->size() > 0)
                return passed;
        }
        return 0;
    }

private:
    static constexpr std::size_t bucketCount = longestWait + 1;
    /// With a power of two, all buckets would compete for the same lines of the cache.
    static constexpr std::size_t initialRoom = 1104;

    struct Bucket {
        std::uint32_t* head = nullptr;
        std::uint32_t* tail = nullptr;

        [[nodiscard]] std::size_t size() const { return tail - head; }
    };

    void makeRoom(std::size_t pushes) {
        fullestAtMost_ += pushes;
        if (fullestAtMost_ <= room_)
            return;
        fullestAtMost_ = pushes;
        for (const Bucket& bucket : std::span(now_ + 1, longestWait))
            fullestAtMost_ = std::max(fullestAtMost_, pushes + bucket.size());
        if (fullestAtMost_ > room_)
            grow(2 * fullestAtMost_);
    }

    /// The room after the last bucket takes what is discarded.
    void grow(std::size_t room) {
        auto storage = std::make_unique_for_overwrite<Storage>((bucketCount + 1) * room);
        for (std::size_t i = 0; i < bucketCount; ++i)
            now_[i] = {&storage[i * room], std::copy(now_[i].head, now_[i].tail, &storage[i * room])};
        storage_ = std::move(storage);
        room_ = room;
    }

    using Storage = std::uint32_t[]; // NOLINT(modernize-avoid-c-arrays): a vector would clear it first.
    std::unique_ptr<Storage> storage_;
    std::size_t room_ = 0;
    std::size_t fullestAtMost_ = 0;
    /// The buckets slide along it, so that one is found by its wait with no remainder to take.
    std::array<Bucket, 8 * bucketCount> track_{};
    Bucket* now_ = track_.data();
};

} // namespace dunzou
