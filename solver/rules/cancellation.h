#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <exception>

namespace dunzou {

/// Thrown by any function whose stop token is triggered, so that it cannot be taken for an answer.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

inline void throwIfCancelled(const StopToken& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace dunzou
