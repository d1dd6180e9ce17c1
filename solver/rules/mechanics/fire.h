#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/filled.h"
#include "solver/rules/game.h"
#include "solver/rules/lazy.h"

namespace dunzou {

/// Fire, which spreads a cell a second. It adds no field to the state: a cell has a deadline, and so an
/// earlier clock is never worse.
class Fire : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.fire; }
    static bool spreadsOnto(const Piece& piece) { return !piece.wall && !piece.fireproof; }

    Fire(const Game& game, StateLayout& layout)
        : level_(game.level()), sources_(game.symbolsWhere(isUsedBy)) {
        layout.hasDeadlines = true;
    }

    /// The second in which the cell catches fire, if it ever does.
    Optional<int> secondAt(Position at) const {
        const int second = times({}).secondOf[at];
        return second < 0 ? Optional<int>() : second;
    }
    /// The second in which the last cell catches fire.
    int duration() const { return times({}).duration; }

    int hooksFor(const Piece& /*piece*/) const override { return Entering | Danger; }
    void prepare(const StopToken& stop) const override { times(stop); }

    std::int64_t deadlineAt(Position at) const final {
        const int second = times({}).secondOf[at];
        return second < 0 ? noDeadline : second - 1;
    }

    bool enter(const Transition& transition) const override {
        const Position at = transition.state.at;
        return transition.state.score.seconds <= deadlineAt(at) ||
               transition.refuse(translatable("Text", "%1 burns from second %2 on"), at,
                                 [&] { return std::to_string(*secondAt(at)); });
    }

private:
    struct Times {
        Grid<int> secondOf; ///< Negative for a cell that never burns.
        int duration;
    };

    const Times& times(const StopToken& stop) const {
        return times_.get([&] { return spread(stop); });
    }

    /// Breadth-first search from all sources at once. O(cells).
    Times spread(const StopToken& stop) const {
        Grid<int> secondOf(level_.size(), filled(level_.size().area(), -1, stop));
        Path edge = cellsWithAny(sources_, level_, stop);
        for (const Position at : edge)
            secondOf[at] = 0;
        int second = 0;
        for (Path next; !edge.empty(); edge.swap(next)) {
            throwIfCancelled(stop);
            second = secondOf[edge.front()];
            next.clear();
            for (const Position from : edge) {
                for (const Position move : fourWays) {
                    const Position to = from + move;
                    if (secondOf.size().containsBeside(from, to) && secondOf[to] < 0 &&
                        spreadsOnto(level_.pieceAt(to))) {
                        secondOf[to] = second + 1;
                        next.push_back(to);
                    }
                }
            }
        }
        return {std::move(secondOf), second};
    }

    const Level& level_;
    std::string sources_;
    Lazy<Times> times_;
};

#ifndef DUNZOU_STANDALONE
/// The second in which a cell catches fire, in any game.
inline Optional<int> secondOfFire(const Game& game, Position at) {
    const auto* fire = game.find<Fire>();
    return fire != nullptr ? fire->secondAt(at) : nothing;
}

/// The second in which the last cell catches fire; 0 in a game without fire.
inline int durationOfFire(const Game& game) {
    const auto* fire = game.find<Fire>();
    return fire != nullptr ? fire->duration() : 0;
}
#endif

} // namespace dunzou
