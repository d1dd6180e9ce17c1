#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"

namespace dunzou {

/// Ice. The state is the way that the hero slides. A key or a fuller gauge can be a drawback here, since a
/// door or a drain that does not stop him carries him on.
class Slides : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.slide; }

    Slides(const Game& game, StateLayout& layout)
        : ways_(game.ways()),
          way_(layout.addCounter(static_cast<std::uint32_t>(ways_.size()), Better::Neither)) {}

    /// Null if he did not step onto ice.
    const Way* wayIn(const StateBits& bits) const {
        return way_.get(bits) == 0 ? nullptr : &ways_[way_.get(bits) - 1];
    }

    int hooksFor(const Piece& piece) const override {
        return piece.slide ? Steering | Leaving | Entering : 0;
    }

    Optional<Step> forcedStep(const State& state) const override {
        const Way* const way = wayIn(state.bits);
        return way == nullptr ? Optional<Step>()
                              : Step{{Action::Type::Slide, static_cast<std::uint8_t>(way - ways_.data())},
                                     state.at + way->offset};
    }

    bool leave(const Transition& transition) const override {
        way_.set(transition.state.bits, 0);
        return true;
    }

    bool enter(const Transition& transition) const override {
        if (transition.way != nullptr && transition.way->isAdjacent())
            way_.set(transition.state.bits, transition.step.action.way + 1);
        return true;
    }

private:
    std::vector<Way> ways_;
    StateField way_; ///< From 1.
};

} // namespace dunzou
