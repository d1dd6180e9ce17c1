#pragma once

#include "solver/model/kind_set.h"
#include "solver/model/map.h"

#include <memory>
#include <stop_token>

namespace dunzou {

/// What the towers do to a hero on each cell: on entering it under once-per-kind, and in each second
/// under every-second.
class ThreatField {
public:
    explicit ThreatField(const Map& map, const std::stop_token& stop = {});

    /// Kinds in `paid` no longer hurt under once-per-kind; every-second ignores them.
    [[nodiscard]] std::int64_t at(Position cell, KindSet paid = {}) const;

    /// Fills `samples` with `convert(at(cell, paid))` for every `stride`th cell of a row, from `first` on.
    template <class Sample, class Convert>
    void sampleRow(Position first, int stride, KindSet paid, std::span<Sample> samples,
                   Convert convert) const {
        for (Sample& sample : samples) {
            sample = convert(at(first, paid));
            first.column += stride;
        }
    }

    /// The most that a hero who has paid nothing takes on any cell.
    [[nodiscard]] std::int64_t highest() const;

private:
    struct Inner;

    std::shared_ptr<const Inner> threat_;
};

} // namespace dunzou
