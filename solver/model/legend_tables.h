#pragma once

#include "solver/bits/symbol_set.h"
#include "solver/level.h"
#include "solver/model/mask.h"

#include <functional>

namespace dunzou {

/// The longest step, fight included, that the fast searches can take.
inline constexpr int longestPlainStep = 10;

/// What is worked out once for a legend, so that a step costs one look-up.
struct Legend::Tables {
    struct Entry {
        const Piece* piece = nullptr;
        Mask kind = 0; ///< Its own bit, if it is a tower.
        std::uint16_t key = 0;
        std::uint16_t door = 0; ///< The bit of the key that it takes.
    };

    explicit Tables(Pieces all);
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;

    /// Requires ASCII.
    [[nodiscard]] const Entry& operator[](Symbol symbol) const {
        return entries[static_cast<unsigned char>(symbol)];
    }
    [[nodiscard]] const Tower& towerOf(int kind) const { return *(*this)[kinds[kind]].piece->tower; }
    /// What paying each of these kinds once costs.
    [[nodiscard]] int damageOf(Mask paid) const {
        int damage = 0;
        forEachBit(paid, [&](int kind) { damage += towerOf(kind).damage; });
        return damage;
    }

    Pieces pieces;
    std::array<Entry, 128> entries;
    std::string symbols;
    std::string kinds; ///< The towers' symbols, by bit.
    std::string keys;
    Symbol floor = '.';
    std::optional<Symbol> wall; ///< One with no other trait.

    SymbolSet known;
    SymbolSet walkable;
    SymbolSet landmarks; ///< Whatever has to be found before a search, and every symbol that has no piece.
    SymbolSet drains;
    SymbolSet refills;
    SymbolSet fires;
    SymbolSet beyondUnitSteps;
    SymbolSet beyondPlainSteps;
    SymbolSet beyondFireRace; ///< Every symbol that has no piece too.
};

/// The symbols whose pieces pass the test.
template <class Test>
[[nodiscard]] std::string symbolsWhere(const Legend::Pieces& pieces, Test test) {
    std::string symbols;
    for (const auto& [symbol, piece] : pieces) {
        if (std::invoke(test, piece))
            symbols += symbol;
    }
    return symbols;
}

/// Whether two pieces differ in nothing but their names.
[[nodiscard]] bool actAlike(Piece a, Piece b);
[[nodiscard]] inline bool isPlainWall(const Piece& piece) {
    return actAlike(piece, {.wall = true});
}
[[nodiscard]] constexpr bool isSymbol(char32_t character) {
    return character > ' ' && character <= '~';
}

} // namespace dunzou
