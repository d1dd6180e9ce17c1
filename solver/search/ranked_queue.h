#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/route.h"

#include <map>

namespace dunzou {

/// Gives entries back lowest rank first, and equal ones in the order in which they came. Each rank has a
/// bucket, so an entry costs O(log of the ranks that wait), and those are few unless damage adds up.
template <class Entry>
class RankedQueue {
public:
    /// With `takesLatest`, the last of the equal entries comes first instead. Under a close estimate, that
    /// leads a search straight on to the goal.
    explicit RankedQueue(bool takesLatest = false) : takesLatest_(takesLatest) {}
    bool empty() const { return size_ == 0; }
    std::size_t bytes() const {
        const std::size_t bytesPerBucket = 96;
        // Twice the size, because a growing vector may hold that much.
        return 2 * size_ * sizeof(Entry) + buckets_.size() * bytesPerBucket;
    }

    /// The rank of the entry that was taken last.
    Rank dueRank() const { return dueRank_; }

    /// Requires a rank no lower than that one, unless the queue `takesLatest`.
    void push(Rank rank, Entry entry) {
        ++size_;
        if (takesLatest_ && rank <= dueRank_)
            return due_.push_back(std::move(entry));
        if (latest_ == nullptr || rank != latestRank_) {
            latest_ = &buckets_[latestRank_ = rank];
            if (latest_->empty())
                latest_->swap(spare_);
        }
        latest_->push_back(std::move(entry));
    }

    Entry pop() {
        if (taken_ == due_.size()) {
            due_.clear();
            due_.swap(spare_);
            due_ = std::move(buckets_.begin()->second);
            dueRank_ = buckets_.begin()->first;
            buckets_.erase(buckets_.begin());
            latest_ = nullptr;
            taken_ = 0;
        }
        --size_;
        if (!takesLatest_)
            return std::move(due_[taken_++]);
        Entry entry = std::move(due_.back());
        due_.pop_back();
        return entry;
    }

private:
    std::map<Rank, std::vector<Entry>> buckets_;
    std::vector<Entry>* latest_ = nullptr; ///< The bucket that was pushed to last, which saves most look-ups.
    Rank latestRank_;
    Rank dueRank_{-1, -1};
    bool takesLatest_;
    std::vector<Entry> due_;
    std::vector<Entry> spare_; ///< Empty, but with the room of a bucket that is done.
    std::size_t taken_ = 0;
    std::size_t size_ = 0;
};

} // namespace dunzou
