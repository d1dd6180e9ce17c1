#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/cancellation.h"

#include <algorithm>
#include <vector>

namespace dunzou {

/// Makes a vector of `count` copies of the value, or of zeros if none is given. The first touch of tens of
/// megabytes takes several frames, so it can be cancelled.
template <class T, class... Value>
std::vector<T> grownInChunks(std::size_t count, const StopToken& stop, const Value&... value) {
    const std::size_t chunk = 1 << 18;
    std::vector<T> values;
    values.reserve(count);
    preferHugePages(values.data(), count * sizeof(T));
    while (values.size() < count) {
        throwIfCancelled(stop);
        values.resize(std::min(count, values.size() + chunk), value...);
    }
    return values;
}

template <class T>
std::vector<T> filled(std::size_t count, const T& value, const StopToken& stop) {
    return grownInChunks<T>(count, stop, value);
}

template <class T>
std::vector<T> zeroed(std::size_t count, const StopToken& stop) {
    return grownInChunks<T>(count, stop);
}

} // namespace dunzou
