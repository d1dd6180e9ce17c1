#pragma once

#include "solver/model/cancellation.h"

#include <algorithm>
#include <vector>

namespace dunzou {

/// Asks the system to back a large block with huge pages, which are far quicker to touch first and to give
/// back.
void preferHugePages(void* block, std::size_t bytes);

/// The first touch of tens of megabytes takes several frames, so it can be cancelled.
template <class T>
[[nodiscard]] std::vector<T> filled(std::size_t count, const T& value, const std::stop_token& stop) {
    constexpr std::size_t chunk = 1 << 18;
    std::vector<T> values;
    values.reserve(count);
    preferHugePages(values.data(), count * sizeof(T));
    while (values.size() < count) {
        throwIfCancelled(stop);
        values.resize(std::min(count, values.size() + chunk), value);
    }
    return values;
}

template <class T>
[[nodiscard]] std::vector<T> zeroed(std::size_t count, const std::stop_token& stop) {
    return filled(count, T{}, stop);
}

} // namespace dunzou
