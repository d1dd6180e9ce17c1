#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/search/best_first.h"

#include <bitset>
#include <queue>
#include <tuple>

namespace dunzou {

// The parts that turn the general loop into the searches that students write by mistake.

enum class QueueOrder { FirstIn, LastIn, Quickest, LeastDamage };

/// A queue, a stack, or a heap by one measure.
class PlainQueue {
public:
    /// Gives a new label's place among its equals. Without one, the first to come is the first to go.
    using TieBreak = std::function<int(const Label& label)>;

    explicit PlainQueue(QueueOrder order, TieBreak tieBreak = nullptr)
        : order_(order), tieBreak_(std::move(tieBreak)) {}

    bool empty() const { return waiting_.empty(); }

    void push(const Label& label) {
        const std::int64_t turn = order_ == QueueOrder::Quickest      ? label.state.score.seconds
                                  : order_ == QueueOrder::LeastDamage ? label.state.score.damage
                                  : order_ == QueueOrder::LastIn      ? -pushed_
                                                                      : pushed_;
        waiting_.push({std::make_tuple(turn, tieBreak_ ? tieBreak_(label) : 0, pushed_++), label});
    }

    Label pop() {
        const Label label = waiting_.top().label;
        waiting_.pop();
        return label;
    }

private:
    struct Entry {
        std::tuple<std::int64_t, int, std::int64_t> turn;
        Label label;

        bool operator<(const Entry& other) const { return turn > other.turn; }
    };

    QueueOrder order_;
    TieBreak tieBreak_;
    std::priority_queue<Entry> waiting_;
    std::int64_t pushed_ = 0;
};

/// A `visited` array with one flag a cell, set as a label is queued, whatever the hero carries.
class VisitedCells {
public:
    /// `partnerOf`, if given, names another cell to mark with each.
    explicit VisitedCells(Size size, std::function<Position(Position)> partnerOf = nullptr)
        : isVisited_(size), partnerOf_(std::move(partnerOf)) {}

    bool open(const Label& label) {
        const Position at = label.state.at;
        if (isVisited_[at] != 0)
            return false;
        isVisited_[at] = isVisited_[partnerOf_ ? partnerOf_(at) : at] = 1;
        return true;
    }
    static bool close(const Label& /*label*/) { return true; }
    bool opensGroup(const Label& /*label*/, int group) {
        const bool isNew = !isOpened_[group];
        isOpened_.set(group);
        return isNew;
    }

private:
    Grid<char> isVisited_;
    std::function<Position(Position)> partnerOf_;
    std::bitset<StepList::groupCount> isOpened_;
};

} // namespace dunzou
