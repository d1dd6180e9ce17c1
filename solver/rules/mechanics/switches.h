#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/game.h"
#include "solver/rules/lazy.h"

namespace dunzou {

/// Switches and their gates. The state is the set of switches that were entered an odd number of times.
class Switches : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.isSwitch || piece.gate; }

    Switches(const Game& game, StateLayout& layout)
        : level_(game.level()), symbols_(game.symbolsWhere(&Piece::isSwitch)) {
        Mask useful = 0;
        for (const Symbol gate : game.symbolsWhere(&Piece::gate))
            useful |= bitOf(*game.level().legend[gate].gate);
        flipped_ = layout.addSet(static_cast<int>(symbols_.size()), Better::Neither, useful);
    }

#ifndef DUNZOU_STANDALONE
    /// Each gate with the nearest cell of its switch, and each other such cell with its nearest gate. A
    /// switch whose cells and gates are more than a few has none.
    const std::vector<std::pair<Position, Position>>& links(const StopToken& stop = {}) const {
        return links_.get([&] {
            constexpr std::size_t mostCells = 16;
            std::vector<std::pair<Position, Position>> found;
            for (const Symbol symbol : symbols_) {
                const Path levers = cellsWithAny({symbol}, level_, stop);
                const Path gates =
                    cellsWithAny(symbolsWhere(level_.legend.pieces(),
                                              [=](const Piece& piece) { return piece.gate == symbol; }),
                                 level_, stop);
                const auto nearestTo = [](Position at, const Path& cells) {
                    return std::ranges::min(cells, {}, [=](Position cell) { return distance(at, cell); });
                };
                if (gates.empty() || levers.size() + gates.size() > mostCells)
                    continue;
                for (const Position gate : gates)
                    found.emplace_back(nearestTo(gate, levers), gate);
                for (const Position lever : levers) {
                    if (std::ranges::count(found, lever, &std::pair<Position, Position>::first) == 0)
                        found.emplace_back(lever, nearestTo(lever, gates));
                }
            }
            return found;
        });
    }
#endif

    bool isFlipped(const StateBits& bits, Symbol symbol) const {
        return (flipped_.get(bits) & bitOf(symbol)) != 0;
    }

    int hooksFor(const Piece& piece) const override { return isUsedBy(piece) ? Entering : 0; }

    bool enter(const Transition& transition) const override {
        StateBits& bits = transition.state.bits;
        const Piece& piece = transition.piece;
        if (piece.gate && piece.shut != isFlipped(bits, *piece.gate))
            return transition.refuse(translatable("Text", "the gate at %1 is shut"), transition.step.to);
        if (piece.isSwitch) {
            flipped_.set(bits, flipped_.get(bits) ^ bitOf(transition.symbol));
            transition.tell(Event::Type::Switch);
        }
        return true;
    }

private:
    Mask bitOf(Symbol symbol) const {
        const std::size_t place = symbols_.find(symbol);
        return place == std::string::npos ? 0 : Mask{1} << place;
    }

    const Level& level_;
    std::string symbols_;
    StateField flipped_{};
#ifndef DUNZOU_STANDALONE
    Lazy<std::vector<std::pair<Position, Position>>> links_;
#endif
};

#ifndef DUNZOU_STANDALONE
/// The symbols of the switches that are flipped, in any game.
inline std::string switchesFlipped(const Game& game, const StateBits& bits) {
    std::string flipped = game.symbolsWhere(&Piece::isSwitch);
    std::erase_if(flipped, [&](Symbol symbol) { return !game.find<Switches>()->isFlipped(bits, symbol); });
    return flipped;
}
#endif

} // namespace dunzou
