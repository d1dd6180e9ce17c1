#include "solver/search/fast/spread.h"

#include <numeric>

namespace dunzou {

void sortBySecond(std::vector<TimedEntry>& entries, std::vector<TimedEntry>& scratch) {
    constexpr std::size_t mostSecondsPerEntry = 16;
    const auto [earliest, latest] = std::ranges::minmax(entries);
    const auto rankOf = [first = earliest >> 32](TimedEntry entry) { return (entry >> 32) - first; };
    if (rankOf(latest) > mostSecondsPerEntry * entries.size()) {
        std::ranges::sort(entries);
        return;
    }
    std::vector<std::uint32_t> places(rankOf(latest) + 2);
    for (const TimedEntry entry : entries)
        ++places[rankOf(entry) + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    scratch.resize(entries.size());
    for (const TimedEntry entry : entries)
        scratch[places[rankOf(entry)]++] = entry;
    entries.swap(scratch);
}

} // namespace dunzou
