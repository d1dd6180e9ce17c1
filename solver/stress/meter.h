#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace dunzou {

using Seconds = std::chrono::duration<double>;

struct Usage {
    Seconds cpu{};
    Seconds idle{}; ///< Spent asleep or blocked.
    Seconds wall{};
    std::int64_t memory = 0; ///< Resident bytes at the peak; 0 where the system does not tell.
};

/// Measures a process and all that it starts. Make it before the process starts, and let no other child end
/// while it lives: the final CPU time is that of all the children that ended meanwhile.
class Meter {
public:
    Meter();

    /// Looks at a running process, which leads a session of its own. Cheap to call often.
    void sample(std::int64_t leader);
    /// For when it has ended.
    void finish();

    [[nodiscard]] const Usage& usage() const { return usage_; }

private:
    using Clock = std::chrono::steady_clock;

    Usage usage_;
    Seconds cpuBefore_;
    Clock::time_point began_ = Clock::now();
    Clock::time_point sampled_{};
    Clock::time_point searched_ = began_;
    std::vector<std::int64_t> followers_;
};

} // namespace dunzou
