#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/filled.h"
#include "solver/search/block_list.h"

#include <cstdint>
#include <unordered_map>

namespace dunzou {

/// For each place, the keys that no other key there is as good as.
///
/// A place keeps a short list. Once that is full, as it is among many keys to doors, further ones go into a
/// hash table. That keeps the check quick, at the price of dropping fewer labels.
///
/// `Order` has the type `Key`, `isAsGood(a, b)`, the length `shortList`, and `hashOf(key)`, by which keys
/// beyond that list find those to be compared with.
template <class Order>
class Antichains {
public:
    using Key = typename Order::Key;

    Antichains(std::size_t places, Order order, const StopToken& stop)
        : order_(std::move(order)), heads_(zeroed<Link>(places, stop)) {}

    bool dominates(std::uint32_t place, const Key& key) const {
        const Link head = heads_[place];
        if (listDominates(head & ~crowded, key))
            return true;
        if ((head & crowded) == 0)
            return false;
        const auto bucket = overflow_.find({place, order_.hashOf(key)});
        return bucket != overflow_.end() && listDominates(bucket->second, key);
    }

    /// Requires a key that is not dominated.
    void insert(std::uint32_t place, const Key& key) {
        Link& head = heads_[place];
        Link first = head & ~crowded;
        if (dropDominated(first, key) < Order::shortList) {
            prepend(first, key);
        } else {
            head |= crowded;
            Link& bucket = overflow_[{place, order_.hashOf(key)}];
            dropDominated(bucket, key);
            prepend(bucket, key);
        }
        head = (head & crowded) | first;
    }

    std::size_t bytes() const {
        const std::size_t bytesPerBucket = 56;
        return records_.size() * sizeof(Record) + overflow_.size() * bytesPerBucket;
    }

private:
    /// Counts records from 1, and 0 ends a list. A place's head also tells whether it has overflowed.
    using Link = std::uint32_t;
    static constexpr Link crowded = Link{1} << 31;

    struct Record : Key {
        Record(const Key& key, Link rest) : Key(key), next(rest) {}

        Link next;
    };

    using Bucket = std::pair<std::uint32_t, std::uint64_t>;
    struct Hash {
        std::size_t operator()(const Bucket& bucket) const {
            return static_cast<std::size_t>(bucket.first * 0x9E3779B97F4A7C15 * 0x10001 + bucket.second);
        }
    };

    bool listDominates(Link link, const Key& key) const {
        while (link != 0) {
            const Record& record = records_[link - 1];
            if (order_.isAsGood(record, key))
                return true;
            link = record.next;
        }
        return false;
    }

    /// Frees the records that the key dominates, and counts those that are left.
    int dropDominated(Link& head, const Key& key) {
        int left = 0;
        for (Link* link = &head; *link != 0;) {
            Record& record = records_[*link - 1];
            if (order_.isAsGood(key, record)) {
                std::swap(*link, record.next);
                std::swap(record.next, firstFree_);
            } else {
                link = &record.next;
                ++left;
            }
        }
        return left;
    }

    void prepend(Link& head, const Key& key) {
        if (firstFree_ == 0) {
            records_.add({key, head});
            head = static_cast<Link>(records_.size());
            return;
        }
        Record& record = records_[firstFree_ - 1];
        const Link nextFree = record.next;
        record = Record(key, head);
        head = firstFree_;
        firstFree_ = nextFree;
    }

    Order order_;
    std::vector<Link> heads_;
    std::unordered_map<Bucket, Link, Hash> overflow_;
    BlockList<Record> records_;
    Link firstFree_ = 0;
};

} // namespace dunzou
