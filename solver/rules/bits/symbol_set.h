#pragma once

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/grid.h"

#include <array>
#include <string>

namespace dunzou {

/// A set of characters that can be looked for in many cells at once: 32 at a time if the processor has AVX2.
class SymbolSet {
public:
    SymbolSet() = default;
    explicit SymbolSet(std::string_view symbols);

    [[nodiscard]] bool contains(char symbol) const { return (table_[rowOf(symbol)] & bitOf(symbol)) != 0; }
    [[nodiscard]] bool containsAll(std::span<const char> symbols) const {
        return findOther(symbols) == symbols.size();
    }
    [[nodiscard]] bool occursIn(std::span<const char> symbols) const {
        return find(symbols, true) < symbols.size();
    }
    /// The offset of the first symbol that is no member, or else their number.
    [[nodiscard]] std::size_t findOther(std::span<const char> symbols) const { return find(symbols, false); }
    [[nodiscard]] BitGrid cellsIn(const Grid<char>& grid, const std::stop_token& stop = {}) const;

private:
    using Word = BitGrid::Word;

    /// A byte shuffle looks a row up by the low four bits of a code, in one half of the table or the other.
    [[nodiscard]] static int rowOf(char symbol) { return (symbol & 15) | (symbol & 128) >> 3; }
    [[nodiscard]] static int bitOf(char symbol) { return 1 << (symbol >> 4 & 7); }

    /// Writes a bit for each symbol, and clears the rest of the last word.
    void writeMembers(std::span<const char> symbols, Word* words) const;
    [[nodiscard]] std::size_t find(std::span<const char> symbols, bool isMember) const;

    std::array<std::uint8_t, 32> table_{};
};

[[nodiscard]] inline BitGrid cellsWith(char symbol, const Grid<char>& grid, const std::stop_token& stop) {
    return SymbolSet({&symbol, 1}).cellsIn(grid, stop);
}

} // namespace dunzou
