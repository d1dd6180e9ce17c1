#pragma once

#include <exception>
#include <stop_token>

namespace dunzou {

/// Thrown by any function whose stop token is triggered, so that it cannot be taken for an answer.
class Cancelled : public std::exception {
public:
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace dunzou
