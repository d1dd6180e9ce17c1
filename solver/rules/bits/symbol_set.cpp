#include "solver/rules/bits/symbol_set.h"

#include "solver/rules/bits/bytes.h"
#include "solver/rules/cancellation.h"

#include <cstring>
#include <functional>
#include <utility>

namespace dunzou {
namespace {

/// How far a search goes before it asks whether it has found anything.
constexpr std::size_t cellsAtOnce = 8192;

using Marks = std::array<std::uint8_t, BitGrid::wordBits>;

/// `mark(symbols, marks)` is given a word's worth of cells and clear marks, and sets those of the members
/// to 1.
template <class Mark>
BitGrid cellsMarked(const Grid<char>& grid, const std::stop_token& stop, Mark mark) {
    constexpr std::size_t width = BitGrid::wordBits;
    BitGrid found(grid.size());
    const std::size_t columns = grid.columns();
    const char* next = grid.values().data();
    const char* const end = next + grid.values().size();
    std::array<char, width> padded{};
    for (int row = 0; next != end; ++row, next += columns) {
        if (row % 64 == 0)
            throwIfCancelled(stop);
        const std::span<BitGrid::Word> words = found.row(row);
        for (std::size_t column = 0; column < columns; column += width) {
            // A word may read on into the next row, but not past the last.
            const char* symbols = next + column;
            if (std::cmp_less(end - symbols, width)) {
                std::copy(symbols, end, padded.begin());
                symbols = padded.data();
            }
            Marks marks{};
            mark(symbols, marks);
            words[column / width] = bytes::packed(marks.data());
        }
        words.back() &= (BitGrid::Word{1} << columns % width) - 1;
    }
    return found;
}

} // namespace

SymbolSet::SymbolSet(std::string_view symbols) {
    for (const char symbol : symbols)
        members_[static_cast<unsigned char>(symbol)] = true;
    findRanges();
}

SymbolSet SymbolSet::complement() const {
    SymbolSet others;
    std::ranges::transform(members_, others.members_.begin(), std::logical_not());
    others.findRanges();
    return others;
}

void SymbolSet::findRanges() {
    // A set is made for each case of a file, and memchr skips the long gaps quickest.
    const auto find = [this](std::size_t from, bool isMember) {
        const void* const found =
            std::memchr(members_.data() + from, isMember ? 1 : 0, members_.size() - from);
        return found != nullptr ? static_cast<std::size_t>(static_cast<const bool*>(found) - members_.data())
                                : members_.size();
    };
    ranges_.reserve(8);
    for (std::size_t first = find(0, true); first < members_.size();) {
        const std::size_t end = find(first, false);
        ranges_.push_back({static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(end - first - 1)});
        first = find(end, true);
    }
    // Codes wrap around, so a range that ends on the last joins one that begins with the first.
    if (ranges_.size() > 1 && members_.front() && members_.back()) {
        ranges_.back().span = static_cast<std::uint8_t>(ranges_.back().span + ranges_.front().span + 1);
        ranges_.erase(ranges_.begin());
    }
}

std::size_t SymbolSet::countIn(std::span<const char> symbols) const {
    // Counted in a byte, so that 16 counts fit in a register.
    constexpr std::size_t block = 240;
    std::size_t total = 0;
    for (std::size_t begin = 0; begin < symbols.size(); begin += block) {
        const auto part = symbols.subspan(begin, std::min(block, symbols.size() - begin));
        for (const auto [first, span] : ranges_) {
            std::uint8_t count = 0;
            for (const char symbol : part)
                count =
                    static_cast<std::uint8_t>(count + (static_cast<std::uint8_t>(symbol - first) <= span));
            total += count;
        }
    }
    return total;
}

bool SymbolSet::containsAll(std::span<const char> symbols) const {
    // Up to about this length, setting up each range costs more than looking each symbol up.
    constexpr std::size_t longestLookedUp = 64;
    if (symbols.size() > longestLookedUp)
        return countIn(symbols) == symbols.size();
    // Nearly every row is clean, so there is nothing to gain by a branch for each symbol.
    bool areAllIn = true;
    for (; symbols.size() >= 8; symbols = symbols.subspan(8)) {
        for (const char symbol : symbols.first<8>())
            areAllIn &= contains(symbol);
    }
    return areAllIn && std::ranges::all_of(symbols, [this](char symbol) { return contains(symbol); });
}

bool SymbolSet::occursIn(std::span<const char> symbols) const {
    for (std::size_t begin = 0; begin < symbols.size() && !empty(); begin += cellsAtOnce) {
        if (countIn(symbols.subspan(begin, std::min(cellsAtOnce, symbols.size() - begin))) > 0)
            return true;
    }
    return false;
}

void SymbolSet::mark(std::span<const char> symbols, std::span<std::uint8_t> marks, std::uint8_t value) const {
    for (const auto [first, span] : ranges_) {
        for (std::size_t i = 0; i < marks.size(); ++i)
            marks[i] |= static_cast<std::uint8_t>(symbols[i] - first) <= span ? value : std::uint8_t{0};
    }
}

BitGrid SymbolSet::cellsIn(const Grid<char>& grid, const std::stop_token& stop) const {
    if (empty())
        return BitGrid(grid.size());
    return cellsMarked(grid, stop, [this](const char* symbols, Marks& marks) {
        for (const auto [first, span] : ranges_) {
            for (std::size_t i = 0; i < marks.size(); ++i)
                marks[i] |= static_cast<std::uint8_t>(symbols[i] - first) <= span ? 1 : 0;
        }
    });
}

BitGrid cellsWith(char symbol, const Grid<char>& grid, const std::stop_token& stop) {
    return cellsMarked(grid, stop, [symbol](const char* symbols, Marks& marks) {
        for (std::size_t i = 0; i < marks.size(); ++i)
            marks[i] = symbols[i] == symbol ? 1 : 0;
    });
}

} // namespace dunzou
