#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace dunzou {

/// A stable sort by a whole number, in O(entries) where those lie close together. `scratch` is for its own
/// use.
template <class Entry, class KeyOf>
void sortByCounting(std::vector<Entry>& entries, std::vector<Entry>& scratch, KeyOf keyOf) {
    constexpr std::int64_t mostKeysPerEntry = 16;
    if (entries.size() < 2)
        return;
    const auto [lowest, highest] = std::ranges::minmax(entries, {}, keyOf);
    const auto placeOf = [keyOf, first = keyOf(lowest)](const Entry& entry) { return keyOf(entry) - first; };
    if (placeOf(highest) > mostKeysPerEntry * std::ssize(entries)) {
        std::ranges::stable_sort(entries, {}, keyOf);
        return;
    }
    std::vector<std::uint32_t> places(placeOf(highest) + 2);
    for (const Entry& entry : entries)
        ++places[placeOf(entry) + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    scratch.resize(entries.size());
    for (const Entry& entry : entries)
        scratch[places[placeOf(entry)]++] = entry;
    entries.swap(scratch);
}

} // namespace dunzou
