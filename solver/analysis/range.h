#pragma once

#include <algorithm>
#include <cstdint>

namespace dunzou {

/// Whole numbers, with both ends included.
struct Range {
    std::int64_t least = 0;
    std::int64_t most = 0;

    [[nodiscard]] bool contains(std::int64_t value) const { return value >= least && value <= most; }

    /// What must be added to the value to bring it in; 0 if it is in.
    [[nodiscard]] std::int64_t offsetFor(std::int64_t value) const {
        return std::clamp(value, least, most) - value;
    }

    friend bool operator==(Range, Range) = default;
};

} // namespace dunzou
