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
    bool empty() const { return size_ == 0; }
    std::size_t bytes() const {
        const std::size_t bytesPerBucket = 96;
        // Twice the size, because a growing vector may hold that much.
        return 2 * size_ * sizeof(Entry) + buckets_.size() * bytesPerBucket;
    }

    /// Requires a rank no lower than that of the entry taken last.
    void push(Rank rank, const Entry& entry) {
        if (latest_ == nullptr || rank != latestRank_) {
            latest_ = &buckets_[latestRank_ = rank];
            if (latest_->empty())
                latest_->swap(spare_);
        }
        latest_->push_back(entry);
        ++size_;
    }

    const Entry& pop() {
        if (taken_ == due_.size()) {
            due_.clear();
            due_.swap(spare_);
            due_ = std::move(buckets_.begin()->second);
            buckets_.erase(buckets_.begin());
            latest_ = nullptr;
            taken_ = 0;
        }
        --size_;
        return due_[taken_++];
    }

private:
    std::map<Rank, std::vector<Entry>> buckets_;
    std::vector<Entry>* latest_ = nullptr; ///< The bucket that was pushed to last, which saves most look-ups.
    Rank latestRank_;
    std::vector<Entry> due_;
    std::vector<Entry> spare_; ///< Empty, but with the room of a bucket that is done.
    std::size_t taken_ = 0;
    std::size_t size_ = 0;
};

} // namespace dunzou
