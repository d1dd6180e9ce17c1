#pragma once

#include "solver/rules/bits/bit_grid.h"
#include "solver/rules/grid.h"

#include <array>
#include <string>

namespace dunzou {

/// A set of characters that can be looked for in many cells at once. It is kept as ranges of codes, which the
/// compiler tests on 16 cells an instruction, so a search costs O(cells * ranges / 16).
class SymbolSet {
public:
    SymbolSet() = default;
    explicit SymbolSet(std::string_view symbols);

    [[nodiscard]] SymbolSet complement() const;
    [[nodiscard]] bool empty() const { return ranges_.empty(); }
    [[nodiscard]] bool contains(char symbol) const { return members_[static_cast<unsigned char>(symbol)]; }
    [[nodiscard]] bool containsAll(std::span<const char> symbols) const;

    [[nodiscard]] bool occursIn(std::span<const char> symbols) const;
    /// Adds `value` to the marks of the members.
    void mark(std::span<const char> symbols, std::span<std::uint8_t> marks, std::uint8_t value) const;
    [[nodiscard]] BitGrid cellsIn(const Grid<char>& grid, const std::stop_token& stop = {}) const;

private:
    struct Range {
        std::uint8_t first;
        std::uint8_t span; ///< How many codes follow the first.
    };

    void findRanges();
    [[nodiscard]] std::size_t countIn(std::span<const char> symbols) const;

    std::array<bool, 256> members_{};
    std::vector<Range> ranges_;
};

/// The cells that hold one symbol. This is quicker than a set of one.
[[nodiscard]] BitGrid cellsWith(char symbol, const Grid<char>& grid, const std::stop_token& stop);

} // namespace dunzou
