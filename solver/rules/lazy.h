#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/portable.h"

#include <atomic>
#include <memory>

namespace dunzou {

/// A value that is made on first use, by any thread. Two threads that ask at once may both make it, so that
/// neither waits for the other and each can be cancelled.
template <class T>
class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy&) = delete;
    ~Lazy() { delete value_.load(); }

    /// Null until the value has been made.
    const T* peek() const { return value_.load(std::memory_order_acquire); }

    template <class Make>
    const T& get(Make make) const {
        const T* known = peek();
        if (known != nullptr)
            return *known;
        std::unique_ptr<const T> made(new T(make()));
        return value_.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
    }

private:
    mutable std::atomic<const T*> value_{nullptr};
};

} // namespace dunzou
