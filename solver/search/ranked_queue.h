#pragma once

#include "solver/model/route.h"

#include <map>

namespace dunzou {

/// Gives entries back best score first, and equal ones in the order in which they came. Each score has a
/// bucket, so an entry costs O(log of the scores that wait), and those are few unless damage adds up.
template <class Entry>
class RankedQueue {
public:
    explicit RankedQueue(Objective order) : order_(order) {}

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t bytes() const {
        constexpr std::size_t bytesPerBucket = 96;
        // Twice the size, because a growing vector may hold that much.
        return 2 * size_ * sizeof(Entry) + buckets_.size() * bytesPerBucket;
    }

    /// Requires a score no better than that of the entry taken last.
    void push(Score score, const Entry& entry) {
        buckets_[rank(score, order_)].push_back(entry);
        ++size_;
    }

    [[nodiscard]] Entry take() {
        if (taken_ == due_.size()) {
            due_ = std::move(buckets_.extract(buckets_.begin()).mapped());
            taken_ = 0;
        }
        --size_;
        return due_[taken_++];
    }

private:
    Objective order_;
    std::map<std::pair<std::int64_t, std::int64_t>, std::vector<Entry>> buckets_;
    std::vector<Entry> due_;
    std::size_t taken_ = 0;
    std::size_t size_ = 0;
};

} // namespace dunzou
