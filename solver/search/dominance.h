#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/filled.h"
#include "solver/rules/state.h"
#include "solver/search/block_list.h"

#include <unordered_map>

namespace dunzou {

/// What labels in one place are compared by, beside the measure that orders the search.
struct DominanceKey {
    DominanceKey(const StateBits& stateBits, std::int64_t measure, int slack)
        : bits(stateBits), secondMeasure(measure), deadlineSlack(slack) {}

    StateBits bits;
    std::int64_t secondMeasure; ///< Less is better; 0 where the order alone decides.
    int deadlineSlack;          ///< Seconds in hand beyond what the measures tell. More is better.
};

/// Remembers the keys of the labels that were expanded in each place, so that a later label that one of them
/// dominates can be dropped. Labels must be added in the search's order.
///
/// A place keeps a short list of keys. Once that is full, as it is among many keys to doors, further ones go
/// into a hash table by their exact sets. That keeps the check quick, at the price of dropping fewer labels.
class Dominance {
public:
    /// Where keys have no measures and few bits, a place only has a flag for each value of those bits.
    Dominance(std::size_t places, const StateLayout& layout, bool hasMeasures, const StopToken& stop)
        : layout_(layout), usesFlags_(!hasMeasures && layout.width() <= 5),
          heads_(zeroed<Link>(places, stop)) {
        const std::uint64_t values = usesFlags_ ? std::uint64_t{1} << layout.width() : 0;
        for (std::uint64_t value = 0; value < values; ++value) {
            for (std::uint64_t other = 0; other < values; ++other)
                flagsAsGoodAs_[value] |= Link{layout.isAsGood({{other, 0}}, {{value, 0}})} << other;
        }
    }

    bool dominates(std::uint32_t place, const DominanceKey& key) const {
        const Link head = heads_[place];
        if (usesFlags_)
            return (head & flagsAsGoodAs_[key.bits[0]]) != 0;
        if (listDominates(head & ~crowded, key))
            return true;
        if ((head & crowded) == 0)
            return false;
        const auto bucket = overflow_.find({place, layout_.setsIn(key.bits)});
        return bucket != overflow_.end() && listDominates(bucket->second, key);
    }

    /// Adds the key unless it is dominated, and tells whether it did.
    bool insert(std::uint32_t place, const DominanceKey& key) {
        const int shortList = 8;
        if (dominates(place, key))
            return false;
        Link& head = heads_[place];
        if (usesFlags_) {
            head |= Link{1} << key.bits[0];
            return true;
        }
        Link first = head & ~crowded;
        if (dropDominated(first, key) < shortList) {
            prepend(first, key);
        } else {
            head |= crowded;
            Link& bucket = overflow_[{place, layout_.setsIn(key.bits)}];
            dropDominated(bucket, key);
            prepend(bucket, key);
        }
        head = (head & crowded) | first;
        return true;
    }

    static constexpr std::size_t bytesPerRecord = 32;
    std::size_t bytes() const {
        const std::size_t bytesPerBucket = 56;
        return records_.size() * bytesPerRecord + overflow_.size() * bytesPerBucket;
    }

private:
    /// Counts records from 1, and 0 ends a list. A place's head also tells whether it has overflowed.
    using Link = std::uint32_t;
    static constexpr Link crowded = Link{1} << 31;

    struct Record : DominanceKey {
        Record(const DominanceKey& key, Link rest) : DominanceKey(key), next(rest) {}
        Link next;
    };

    using Bucket = std::pair<std::uint32_t, StateBits>;
    struct Hash {
        std::size_t operator()(const Bucket& bucket) const {
            return static_cast<std::size_t>((bucket.first * 0x9E3779B97F4A7C15 + bucket.second[1]) * 0x10001 +
                                            bucket.second[0]);
        }
    };

    bool isAsGood(const DominanceKey& a, const DominanceKey& b) const {
        return layout_.isAsGood(a.bits, b.bits) && a.secondMeasure <= b.secondMeasure &&
               a.deadlineSlack >= b.deadlineSlack;
    }

    bool listDominates(Link link, const DominanceKey& key) const {
        while (link != 0) {
            const Record& record = records_[link - 1];
            if (isAsGood(record, key))
                return true;
            link = record.next;
        }
        return false;
    }

    /// Frees the records that the key dominates, and counts those that are left.
    int dropDominated(Link& head, const DominanceKey& key) {
        int left = 0;
        for (Link* link = &head; *link != 0;) {
            Record& record = records_[*link - 1];
            if (isAsGood(key, record)) {
                std::swap(*link, record.next);
                std::swap(record.next, firstFree_);
            } else {
                link = &record.next;
                ++left;
            }
        }
        return left;
    }

    void prepend(Link& head, const DominanceKey& key) {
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

    StateLayout layout_;
    bool usesFlags_;
    std::array<Link, 32> flagsAsGoodAs_{};
    std::vector<Link> heads_;
    std::unordered_map<Bucket, Link, Hash> overflow_;
    BlockList<Record> records_;
    Link firstFree_ = 0;
};

} // namespace dunzou
