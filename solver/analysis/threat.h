#pragma once

#include "solver/model/kind_set.h"
#include "solver/model/map.h"

#include <stop_token>

namespace dunzou {

/// What the towers do to a hero on each cell: on entering it under once-per-kind, and in each second
/// under every-second.
class ThreatField {
public:
    explicit ThreatField(const Map& map, const std::stop_token& stop = {});

    /// Kinds in `paid` no longer hurt under once-per-kind; every-second ignores them.
    [[nodiscard]] std::int64_t at(Position cell, KindSet paid = {}) const {
        return perSecond_.size().area() > 0 ? perSecond_[cell] : damageOfSet_[(covering_[cell] - paid).bits];
    }

    /// Fills `samples` with `convert(at(cell, paid))` for every `stride`th cell of a row, from `first` on.
    template <class Sample, class Convert>
    void sampleRow(Position first, int stride, KindSet paid, std::span<Sample> samples,
                   Convert convert) const {
        const auto fill = [=](const auto* cells, auto sampleOf) {
            for (std::size_t i = 0; i < samples.size(); ++i)
                samples[i] = sampleOf(cells[i * stride]);
        };
        const auto sampleOfSet = [=, this](KindSet set) { return convert(damageOfSet_[(set - paid).bits]); };
        if (perSecond_.size().area() > 0) {
            fill(&perSecond_[first], convert);
        } else if (samples.size() < KindSet::possibleSets) {
            fill(&covering_[first], sampleOfSet);
        } else {
            std::array<Sample, KindSet::possibleSets> table{};
            for (int bits = 0; bits < KindSet::possibleSets; ++bits)
                table[bits] = sampleOfSet(KindSet::fromBits(bits));
            fill(&covering_[first], [&table](KindSet set) { return table[set.bits]; });
        }
    }

    /// The most that a hero who has paid nothing takes on any cell.
    [[nodiscard]] std::int64_t highest() const { return highest_; }

private:
    Grid<KindSet> covering_;
    std::array<int, KindSet::possibleSets> damageOfSet_{};
    Grid<std::uint32_t> perSecond_;
    std::int64_t highest_ = 0;
};

} // namespace dunzou
