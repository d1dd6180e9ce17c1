#pragma once

// Portable: packages carry this file, so it keeps to C++11. See solver/package/portable.cmake.

#include "solver/level.h"

#include <limits>

namespace dunzou {

/// When each cell catches fire. It needs no state but the clock, and earlier is never worse.
class Fire {
public:
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

    Fire() = default;
    /// O(cells).
    Fire(const Level& level, std::vector<Position> sources, const std::stop_token& stop);

    [[nodiscard]] bool exists() const { return secondOf_.size().area() > 0; }
    [[nodiscard]] std::int64_t secondAt(Position at) const {
        return exists() && secondOf_[at] != unburnt ? secondOf_[at] : never;
    }
    /// When the last cell catches.
    [[nodiscard]] int duration() const { return duration_; }

private:
    static constexpr int unburnt = -1;

    Grid<int> secondOf_;
    int duration_ = 0;
};

} // namespace dunzou
