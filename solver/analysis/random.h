#pragma once

#include "solver/rules/geometry.h"

#include <cstdint>
#include <iterator>

namespace dunzou {

/// SplitMix64. The standard's distributions differ between libraries, and a seed must give the same maps
/// everywhere. For the same reason, never draw twice among the arguments of one call.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// Both ends included.
    int between(int low, int high) {
        return low + static_cast<int>(next() % static_cast<unsigned>(high - low + 1));
    }
    bool chance(int percent) { return between(1, 100) <= percent; }
    Position position(Size size) { return {between(0, size.rows - 1), between(0, size.columns - 1)}; }

    template <class Range>
    const auto& pick(const Range& range) {
        return range[between(0, static_cast<int>(std::size(range)) - 1)];
    }

private:
    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
        return mixed ^ mixed >> 31;
    }

    std::uint64_t state_;
};

} // namespace dunzou
