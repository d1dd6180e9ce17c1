#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// Moves that may go on for several cells. The state is the way that the hero runs, and how many cells he may
/// still go, of which more is never worse. He can stop at any time, by making another move.
class Runs : public Mechanic {
public:
    static bool isUsedUnder(const Rules& rules) {
        bool runs = false;
        for (const Move& move : rules.moves)
            runs = runs || move.run > 1;
        return runs;
    }

    Runs(const Game& game, StateLayout& layout)
        : ways_(game.ways()),
          way_(layout.addCounter(static_cast<std::uint32_t>(ways_.size()), Better::Neither)) {
        int longest = 0;
        for (const Way& way : ways_)
            longest = std::max(longest, cellsAfterFirst(way));
        if (longest > 0)
            left_ = layout.addCounter(longest, Better::More);
    }

    /// Null if he does not run.
    const Way* wayIn(const StateBits& bits) const {
        return way_.get(bits) == 0 ? nullptr : &ways_[way_.get(bits) - 1];
    }
    /// 0 for a run of any distance.
    int cellsLeftIn(const StateBits& bits) const { return static_cast<int>(left_.get(bits)); }

    int hooksFor(const Piece& /*piece*/) const override { return Steering | Leaving; }

    void addSteps(const State& state, StepList& list) const override {
        if (const Way* way = wayIn(state.bits))
            list.steps.push_back(
                {{Action::Type::Run, static_cast<std::uint8_t>(way - ways_.data())}, state.at + way->offset});
    }

    bool leave(const Transition& transition) const override {
        StateBits& bits = transition.state.bits;
        const Action action = transition.step.action;
        const int left = action.type == Action::Type::Move  ? cellsAfterFirst(*transition.way)
                         : action.type == Action::Type::Run ? std::max(cellsLeftIn(bits) - 1, 0)
                                                            : 0;
        const bool isEndless = transition.way != nullptr && action.type != Action::Type::Slide &&
                               transition.way->move->run == anyDistance;
        way_.set(bits, left > 0 || isEndless ? action.way + 1 : 0);
        left_.set(bits, left);
        return true;
    }

private:
    /// A run of any distance needs no count.
    static int cellsAfterFirst(const Way& way) {
        return way.move->run == anyDistance ? 0 : way.move->run - 1;
    }

    std::vector<Way> ways_;
    StateField way_; ///< From 1.
    StateField left_{};
};

} // namespace dunzou
