#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/cancellation.h"

namespace dunzou {

struct SearchOptions {
    /// When it is triggered, the search throws Cancelled.
    StopToken stop;
    /// Bytes that a search may spend on partial routes, beyond tables that grow only with the map.
    std::size_t memoryBound = std::size_t{256} << 20;
};

/// Thrown by a search that meets its memory bound before it has an answer.
struct MemoryBoundReached : std::exception {
    const char* what() const noexcept override { return "the search met its memory bound"; }
};

} // namespace dunzou
