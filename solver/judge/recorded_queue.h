#pragma once

#include "solver/analysis/lecture/search_log.h"
#include "solver/judge/wrong_search.h"

#include <map>

namespace dunzou {

/// A PlainQueue that writes what enters and leaves it into a log, if it is given one.
class RecordedQueue {
public:
    RecordedQueue(SearchLog* log, QueueOrder order, PlainQueue::TieBreak tieBreak = nullptr)
        : log_(log), queue_(order, std::move(tieBreak)) {}

    [[nodiscard]] bool empty() const { return queue_.empty(); }

    void push(const Label& label) {
        queue_.push(label);
        if (log_ == nullptr)
            return;
        // The label that is being expanded is the last that left the queue.
        entryOf_[{label.parent, label.step}] = static_cast<int>(log_->entries.size());
        log_->entries.push_back({.hero = label.state,
                                 .label = label.score(),
                                 .parent = label.isStart() ? SearchLog::none : log_->expanded.back(),
                                 .queuedAt = log_->steps()});
    }

    Label pop() {
        Label label = queue_.pop();
        if (log_ != nullptr) {
            log_->expanded.push_back(entryOf_.at({label.parent, label.step}));
            SearchLog::Entry& entry = log_->entries[log_->expanded.back()];
            entry.leftAt = log_->steps();
            entry.wasExpanded = true;
        }
        return label;
    }

private:
    SearchLog* log_;
    PlainQueue queue_;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> entryOf_; ///< By a label's parent and step.
};

} // namespace dunzou
