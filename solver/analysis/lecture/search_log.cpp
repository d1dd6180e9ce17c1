#include "solver/analysis/lecture/search_log.h"

#include <algorithm>

namespace dunzou {

SearchLog::Priority SearchLog::priorityOf(int entry) const {
    if (method == Method::BreadthFirst)
        return {0, 0, 0, entry};
    const Entry& waiting = entries[entry];
    if (method == Method::Mistaken)
        return {waiting.leftAt, 0, 0, entry};
    const auto [first, second] =
        rank(waiting.label + Score{0, waiting.estimate}, terrain->level().rules.objective);
    return {first, second, waiting.estimate, entry};
}

std::vector<int> SearchLog::queueAt(int step) const {
    std::vector<int> queue;
    for (const Stay& stay : stays) {
        if (stay.isWaitingAt(step))
            queue.push_back(stay.entry);
    }
    std::ranges::sort(queue, {}, [this](int entry) { return priorityOf(entry); });
    return queue;
}

std::span<const SearchLog::Entry> SearchLog::queuedIn(int step) const {
    return std::ranges::equal_range(entries, step, {}, &Entry::queuedAt);
}

std::span<const SearchLog::Stay> SearchLog::staysIn(int row, int firstColumn, int lastColumn,
                                                    const std::optional<StateLayer>& layer) const {
    const bool isAll = !layer || !tellsLayers();
    if (!isAll && !staysByLayer.contains(*layer))
        return {};
    const std::vector<Stay>& among = isAll ? stays : staysByLayer.at(*layer);
    return {std::ranges::lower_bound(among, Position{row, firstColumn}, {}, &Stay::at),
            std::ranges::upper_bound(among, Position{row, lastColumn}, {}, &Stay::at)};
}

void SearchLog::index() {
    for (int number = 0; const Entry& entry : entries)
        stays.push_back(
            {entry.hero.at, number++, entry.queuedAt, entry.leftAt, entry.wasExpanded, entry.isOnRoute});
    std::ranges::stable_sort(stays, {}, &Stay::at);
    for (const Stay& stay : stays)
        staysByLayer[layers[entries[stay.entry].layer]].push_back(stay);
}

} // namespace dunzou
