#include "ui/solving/soft_lock_counts.h"

#include "solver/text/check_text.h"
#include "solver/text/text.h"

namespace dunzou::ui {

SoftLockCounts::SoftLockCounts(const Document& document, const Checks& checks) : document_(document) {
    const auto takeLiveCount = [this, &checks] {
        // A draft is in no list until it is committed.
        if (const auto& result = checks.result();
            result && result->map == document_.cases()[document_.currentIndex()]) {
            std::erase_if(counts_, [](const auto& entry) { return entry.first.expired(); });
            counts_[result->map] = countIn(result->softLocks);
            emit changed();
        }
    };
    connect(&checks, &Checks::changed, this, takeLiveCount);
    connect(&document, &Document::casesChanged, this, takeLiveCount);
    connect(&document, &Document::wasReset, this, [this] {
        worker_.cancel();
        wanted_.clear();
        emit changed();
    });
}

std::optional<std::int64_t> SoftLockCounts::of(const LevelPointer& level) {
    if (const auto known = counts_.find(level); known != counts_.end())
        return known->second;
    const bool isLive = level == document_.cases()[document_.currentIndex()];
    if (!isLive && std::ranges::none_of(wanted_, [&](const auto& other) { return other.lock() == level; })) {
        wanted_.push_back(level);
        if (wanted_.size() == 1)
            checkNext();
    }
    return std::nullopt;
}

void SoftLockCounts::checkNext() {
    LevelPointer level;
    while (!wanted_.empty() && !level) {
        level = wanted_.front().lock();
        if (!level)
            wanted_.erase(wanted_.begin());
    }
    if (!level)
        return;
    worker_.start([this, level](const Job& job) {
        const std::optional<Path> places = findSoftLockPlaces(*level, {job.stop()});
        job.post([this, count = places ? std::ssize(*places) : incomplete] { finish(count); });
    });
}

void SoftLockCounts::finish(std::int64_t count) {
    counts_[wanted_.front()] = count;
    wanted_.erase(wanted_.begin());
    checkNext();
    emit changed();
}

QString softLockWarning(std::int64_t count) {
    return count == SoftLockCounts::incomplete ? Text::tr("Checks incomplete")
           : count > 0                         ? softLockCount(count)
                                               : QString();
}

} // namespace dunzou::ui
