#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <queue>
#include <vector>

namespace dunzou {

/// A queue for entries that fall due at a level, such as a total of damage, where a wait may be 0 or very
/// long. The next levels have a bucket each, and only entries beyond them go through a heap.
template <class Entry>
class LevelQueue {
public:
    static constexpr std::int64_t bucketCount = 64;

    [[nodiscard]] std::int64_t level() const { return level_; }

    /// True if some entry is due within the next `bucketCount` levels.
    [[nodiscard]] bool hasNear() const { return occupied_ != 0; }
    /// Requires an empty queue.
    void restartAt(std::int64_t level) { level_ = level; }

    void push(std::int64_t wait, Entry entry) {
        if (wait >= bucketCount) {
            far_.emplace(level_ + wait, entry);
            return;
        }
        const std::size_t bucket = (level_ + wait) % bucketCount;
        buckets_[bucket].push_back(entry);
        occupied_ |= std::uint64_t{1} << bucket;
    }

    /// Moves on to the lowest level that has entries, which may be the same, and takes them. False if none
    /// has.
    bool takeDue(std::vector<Entry>& due) {
        if (occupied_ == 0 && far_.empty())
            return false;
        const std::int64_t nearest =
            occupied_ == 0
                ? far_.top().first
                : level_ + std::countr_zero(std::rotr(occupied_, static_cast<int>(level_ % bucketCount)));
        level_ = far_.empty() ? nearest : std::min(nearest, far_.top().first);
        due.clear();
        due.swap(buckets_[level_ % bucketCount]);
        occupied_ &= ~(std::uint64_t{1} << level_ % bucketCount);
        for (; !far_.empty() && far_.top().first == level_; far_.pop())
            due.push_back(far_.top().second);
        return true;
    }

private:
    using FarEntry = std::pair<std::int64_t, Entry>;

    std::int64_t level_ = 0;
    std::array<std::vector<Entry>, bucketCount> buckets_;
    std::uint64_t occupied_ = 0;
    std::priority_queue<FarEntry, std::vector<FarEntry>, std::greater<>> far_;
};

} // namespace dunzou
