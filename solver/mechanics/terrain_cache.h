#pragma once

#include "solver/mechanics/towers.h"

#include <mutex>

namespace dunzou {

/// Made on first use, by any thread. Two that ask at once may both make it, so that neither waits for the
/// other and each can be cancelled.
template <class T>
class Lazy {
public:
    template <class Make>
    std::shared_ptr<const T> get(Make make) {
        if (const std::scoped_lock lock(mutex_); value_)
            return value_;
        const auto made = std::make_shared<const T>(make());
        const std::scoped_lock lock(mutex_);
        return value_ = value_ ? value_ : made;
    }

private:
    std::mutex mutex_;
    std::shared_ptr<const T> value_;
};

/// How long the steps of a map take, fights included.
enum class StepLengths { One, Short, Any };

/// What follows from a terrain's cells whatever its ends are, and is not always needed.
struct TerrainCache {
    Lazy<Cover> cover;
    Lazy<Grid<std::uint32_t>> damagePerSecond;
    Lazy<StepLengths> stepLengths;
};

[[nodiscard]] StepLengths stepLengthsOf(const Terrain& terrain);

} // namespace dunzou
