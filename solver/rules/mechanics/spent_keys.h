#pragma once

// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/rules/mechanics/cell_numbers.h"
#include "solver/rules/mechanics/keys.h"

namespace dunzou {

/// Keys that are counted, since some door uses them up. The state is how many of each the hero holds, and
/// each key's cell is one of its things.
class SpentKeys : public Mechanic {
public:
    static bool isUsedBy(const Piece& piece) { return piece.spends; }

    SpentKeys(const Game& game, StateLayout& layout)
        : symbols_(symbolsOf(countedKeysOf(game), game.level().legend)), numbers_(symbols_, game.level()) {
        // A key that is picked up early is no loss, unless something can take it away.
        const Thing::Worth worth =
            game.uses(&Piece::dropsKeys) ? Thing::Worth::Unknown : Thing::Worth::NoWorse;
        std::vector<std::uint64_t> counts(symbols_.size());
        std::vector<Thing> things;
        for (std::size_t i = 0; i < numbers_.cells().size() && i <= maxThings; ++i) {
            ++counts[symbols_.find(game.level().cells[numbers_.cells()[i]])];
            things.push_back({numbers_.cells()[i], worth, false, 0, 0});
        }
        first_ = layout.addThings(things);
        for (const std::uint64_t count : counts)
            held_.push_back(layout.addCounter(count, Better::More));
    }

    const std::string& symbols() const { return symbols_; }
    /// Each requires one of those symbols, or a cell that holds one.
    int countIn(const StateBits& bits, Symbol key) const {
        return static_cast<int>(held_[symbols_.find(key)].get(bits));
    }
    bool isTaken(const State& state, Position at) const {
        return state.things.contains(first_ + numbers_.numberOf(at));
    }

    int hooksFor(const Piece& piece) const override {
        return Keys::isUsedBy(piece) || piece.dropsKeys ? Entering : 0;
    }

    bool enter(const Transition& transition) const override {
        State& state = transition.state;
        const Piece& piece = transition.piece;
        if (piece.door && counts(*piece.door)) {
            if (countIn(state.bits, *piece.door) == 0)
                return refuseForWantOf(*piece.door, transition);
            add(piece.spends ? -1 : 0, *piece.door, state.bits);
            transition.tell(Event::Type::Door);
        }
        const StateBits before = state.bits;
        for (std::size_t i = 0; piece.dropsKeys && i < held_.size(); ++i)
            held_[i].set(state.bits, 0);
        if (state.bits != before)
            transition.tell(Event::Type::Drop);
        if (counts(transition.symbol) && !isTaken(state, state.at)) {
            state.things.insert(first_ + numbers_.numberOf(state.at));
            add(1, transition.symbol, state.bits);
            transition.tell(Event::Type::Key);
        }
        return true;
    }

private:
    static std::string symbolsOf(Mask keys, const Legend& legend) {
        std::string symbols;
        forEachBit(keys, [&](int key) { symbols += legend.keys()[key]; });
        return symbols;
    }

    bool counts(Symbol key) const { return symbols_.find(key) != std::string::npos; }
    void add(int change, Symbol key, StateBits& bits) const {
        held_[symbols_.find(key)].set(bits, countIn(bits, key) + change);
    }

    std::string symbols_;
    CellNumbers numbers_;
    std::vector<StateField> held_;
    int first_ = 0;
};

} // namespace dunzou
