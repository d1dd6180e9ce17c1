#include "solver/search/fast/time_to_goal.h"

#include "solver/rules/filled.h"
#include "solver/rules/mechanics/collectables.h"
#include "solver/rules/mechanics/keys.h"
#include "solver/search/fast/least_seconds.h"
#include "solver/search/fast/required_keys.h"

#include <algorithm>

namespace dunzou {

namespace {

constexpr std::int32_t noTour = 2 * longestEstimate + 1;

std::int32_t orNoTour(std::int32_t seconds) {
    return seconds == noWayToGoal ? noTour : seconds;
}

} // namespace

TimeToGoal::TimeToGoal(const Terrain& terrain, const SearchOptions& options, bool looksForKeys)
    : toGoal_(leastSecondsTo(goalCells(terrain, options.stop), terrain, options.stop)),
      collectables_(terrain.find<Collectables>()), keys_(terrain.find<Keys>()) {
    if (collectables_ != nullptr &&
        fits(collectables_->cells().size(), static_cast<int>(collectables_->cells().size()), options)) {
        for (const Position thing : collectables_->cells())
            stops_.push_back({thing, Mask{1} << errands_++});
    } else {
        collectables_ = nullptr;
    }
    if (looksForKeys && keys_ != nullptr)
        addKeys(terrain, options);
    for (const Stop& stop : stops_)
        toStop_.push_back(leastSecondsTo({stop.at}, terrain, options.stop));
    planTours(options.stop);
}

bool TimeToGoal::fits(std::size_t stops, int errands, const SearchOptions& options) const {
    constexpr std::size_t mostStops = 64;
    constexpr std::size_t mostWork = std::size_t{1} << 29;
    return stops <= mostStops && stops * stops << errands <= mostWork &&
           stops * sizeof(std::int32_t) * std::max(std::size_t{2} << errands, toGoal_.size().area()) <=
               std::max<std::size_t>(options.memoryBound, 1 << 16);
}

/// Keys with few cells come first, since they tell the most.
void TimeToGoal::addKeys(const Terrain& terrain, const SearchOptions& options) {
    std::vector<std::pair<Mask, Path>> keys;
    forEachBit(requiredKeys(terrain, options.stop), [&](int key) {
        keys.emplace_back(Mask{1} << key,
                          cellsWithAny({terrain.level().legend.keys()[key]}, terrain.level(), options.stop));
    });
    std::ranges::stable_sort(keys, {}, [](const auto& key) { return key.second.size(); });
    for (const auto& [key, cells] : keys) {
        if (!fits(stops_.size() + cells.size(), errands_ + 1, options))
            return;
        const Mask errand = Mask{1} << errands_++;
        keysOfErrands_ |= key;
        errandOfKey_.emplace_back(key, errand);
        for (const Position at : cells)
            stops_.push_back({at, errand});
    }
}

void TimeToGoal::planTours(const std::stop_token& stop) {
    const std::size_t count = stops_.size();
    // The seconds to each stop from each other.
    std::vector<std::int32_t> legs;
    for (const Grid<std::int32_t>& toStop : toStop_) {
        for (const Stop& from : stops_)
            legs.push_back(orNoTour(toStop[from.at]));
    }
    tours_ = filled(count << errands_, noTour, stop);
    std::ranges::transform(stops_, tours_.begin(),
                           [this](const Stop& last) { return orNoTour(toGoal_[last.at]); });
    for (Mask left = 1; left < Mask{1} << errands_; ++left) {
        throwIfCancelled(stop);
        std::int32_t* const best = tours_.data() + left * count;
        for (std::size_t next = 0; next < count; ++next) {
            if ((left & stops_[next].errand) == 0)
                continue;
            const std::int32_t rest = tours_[(left ^ stops_[next].errand) * count + next];
            for (std::size_t from = 0; from < count; ++from)
                best[from] = std::min(best[from], legs[next * count + from] + rest);
        }
        for (std::size_t from = 0; from < count; ++from)
            best[from] = best[from] < noTour ? std::min(best[from], longestEstimate) : noTour;
    }
}

Mask TimeToGoal::keysLeft(Mask held) const {
    Mask left = 0;
    for (const auto& [key, errand] : errandOfKey_)
        left |= (held & key) == 0 ? errand : 0;
    return left;
}

std::int64_t TimeToGoal::from(const State& state) const {
    return tourFrom(state.at, (collectables_ != nullptr ? collectables_->leftIn(state.bits) : 0) |
                                  (keysOfErrands_ != 0 ? keysLeft(keys_->heldIn(state.bits)) : 0));
}

std::int64_t TimeToGoal::tourFrom(Position at, Mask left) const {
    if (left == 0)
        return toGoal_[at];
    std::int32_t best = noTour;
    for (std::size_t next = 0; next < stops_.size(); ++next) {
        if ((left & stops_[next].errand) != 0)
            best = std::min(best, orNoTour(toStop_[next][at]) +
                                      tours_[(left ^ stops_[next].errand) * stops_.size() + next]);
    }
    return best < noTour ? std::min(best, longestEstimate) : noWayToGoal;
}

} // namespace dunzou
