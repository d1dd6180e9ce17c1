#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/state.h"
#include "solver/search/antichains.h"

namespace dunzou {

/// What labels in one place are compared by, beside the measure that orders the search.
struct DominanceKey {
    DominanceKey(const StateBits& stateBits, std::int64_t measure, int slack)
        : bits(stateBits), secondMeasure(measure), deadlineSlack(slack) {}

    StateBits bits;
    std::int64_t secondMeasure; ///< Less is better; 0 where the order alone decides.
    int deadlineSlack;          ///< Seconds in hand beyond what the measures tell. More is better.
};

/// Gives each place one of its own for every value of the layout's top bits, as far as those must be equal
/// and the table stays small. The clock's phase lies there.
class SubPlaces {
public:
    /// The lowest `keptBits` never count.
    SubPlaces(std::size_t places, const StateLayout& layout, int keptBits) : shift_(layout.width()) {
        const std::uint64_t mustBeEqual = layout.equalIn({{~std::uint64_t{0}, 0}})[0];
        while (shift_ < 64 && shift_ > keptBits && (mustBeEqual >> (shift_ - 1) & 1) != 0 && width_ < 6 &&
               places << width_ <= 1 << 21) {
            --shift_;
            ++width_;
        }
        count_ = places << width_;
    }

    std::size_t count() const { return count_; }
    /// How many low bits are left to compare.
    int bitsLeft() const { return shift_; }
    std::uint32_t of(std::uint32_t place, const StateBits& bits) const {
        return width_ == 0 ? place : place << width_ | static_cast<std::uint32_t>(bits[0] >> shift_);
    }

private:
    int shift_;
    int width_ = 0;
    std::size_t count_;
};

/// Remembers the keys of the labels that were expanded in each place, so that a later label that one of them
/// dominates can be dropped. Labels must be added in the search's order.
class Dominance {
public:
    /// Where keys have no measures and few bits, a place only has a flag for each value of those bits.
    Dominance(std::size_t places, const StateLayout& layout, bool hasMeasures, const StopToken& stop)
        : places_(places, layout, hasMeasures ? 0 : flagBits),
          usesFlags_(!hasMeasures && places_.bitsLeft() <= flagBits),
          flags_(zeroed<std::uint32_t>(usesFlags_ ? places_.count() : 0, stop)),
          lists_(usesFlags_ ? 0 : places_.count(), Order{layout}, stop) {
        const std::uint64_t values = usesFlags_ ? std::uint64_t{1} << places_.bitsLeft() : 0;
        for (std::uint64_t value = 0; value < values; ++value) {
            for (std::uint64_t other = 0; other < values; ++other)
                flagsAsGoodAs_[value] |= std::uint32_t{layout.isAsGood({{other, 0}}, {{value, 0}})} << other;
        }
    }

    bool dominates(std::uint32_t place, const DominanceKey& key) const {
        place = places_.of(place, key.bits);
        return usesFlags_ ? (flags_[place] & flagsAsGoodAs_[flagOf(key)]) != 0 : lists_.dominates(place, key);
    }

    /// Adds the key unless it is dominated, and tells whether it did.
    bool insert(std::uint32_t place, const DominanceKey& key) {
        if (dominates(place, key))
            return false;
        place = places_.of(place, key.bits);
        if (usesFlags_)
            flags_[place] |= std::uint32_t{1} << flagOf(key);
        else
            lists_.insert(place, key);
        return true;
    }

    static constexpr std::size_t bytesPerRecord = 32;
    std::size_t bytes() const { return lists_.bytes(); }

private:
    static constexpr int flagBits = 5;

    struct Order {
        using Key = DominanceKey;
        static constexpr int shortList = 8;

        bool isAsGood(const Key& a, const Key& b) const {
            return layout.isAsGood(a.bits, b.bits) && a.secondMeasure <= b.secondMeasure &&
                   a.deadlineSlack >= b.deadlineSlack;
        }
        std::uint64_t hashOf(const Key& key) const {
            const StateBits sets = layout.setsIn(key.bits);
            return sets[1] * 0x9E3779B97F4A7C15 + sets[0];
        }

        StateLayout layout;
    };

    std::size_t flagOf(const DominanceKey& key) const {
        return key.bits[0] & ((std::uint64_t{1} << places_.bitsLeft()) - 1);
    }

    SubPlaces places_;
    bool usesFlags_;
    std::array<std::uint32_t, 32> flagsAsGoodAs_{};
    std::vector<std::uint32_t> flags_;
    Antichains<Order> lists_;
};

} // namespace dunzou
