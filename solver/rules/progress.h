#pragma once

#include <cstdint>
#include <functional>

namespace dunzou {

/// Told, on the working thread, how much of a long task is done. May be empty.
using Progress = std::function<void(std::int64_t done, std::int64_t total)>;

} // namespace dunzou
