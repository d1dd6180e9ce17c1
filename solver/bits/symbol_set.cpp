#include "solver/bits/symbol_set.h"

#include "solver/bits/bytes.h"
#include "solver/model/cancellation.h"

namespace dunzou {
namespace {

/// How far a search goes before it asks whether it has found anything.
constexpr std::size_t cellsAtOnce = 8192;

std::bitset<256> bitsOf(std::string_view symbols) {
    std::bitset<256> bits;
    for (const char symbol : symbols)
        bits.set(static_cast<unsigned char>(symbol));
    return bits;
}

} // namespace

SymbolSet::SymbolSet(std::string_view symbols) : SymbolSet(bitsOf(symbols)) {}

SymbolSet::SymbolSet(const std::bitset<256>& members) : members_(members) {
    for (std::size_t code = 0; code < members.size(); ++code) {
        if (members[code] && code > 0 && members[code - 1])
            ++ranges_.back().span;
        else if (members[code])
            ranges_.push_back({static_cast<std::uint8_t>(code), 0});
    }
    // Codes wrap around, so a range that ends on the last joins one that begins with the first.
    if (ranges_.size() > 1 && members[0] && members[members.size() - 1]) {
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
    return countIn(symbols) == symbols.size();
}

bool SymbolSet::occursIn(std::span<const char> symbols) const {
    for (std::size_t begin = 0; begin < symbols.size() && !empty(); begin += cellsAtOnce) {
        if (countIn(symbols.subspan(begin, std::min(cellsAtOnce, symbols.size() - begin))) > 0)
            return true;
    }
    return false;
}

BitGrid SymbolSet::cellsIn(const Grid<char>& grid, const std::stop_token& stop) const {
    BitGrid found(grid.size());
    const std::size_t columns = grid.columns();
    if (empty() || columns == 0)
        return found;
    constexpr std::size_t width = BitGrid::wordBits;
    const char* const end = grid.values().data() + grid.values().size();
    std::array<char, width> padded{};
    for (int row = 0; row < grid.rows(); ++row) {
        throwIfCancelled(stop);
        const char* next = grid.row(row).data();
        const std::span<BitGrid::Word> words = found.row(row);
        for (std::size_t column = 0; column < columns; column += width) {
            // A word may read on into the next row, but not past the last.
            const char* symbols = next + column;
            if (static_cast<std::size_t>(end - symbols) < width) {
                std::copy(symbols, end, padded.begin());
                symbols = padded.data();
            }
            std::array<std::uint8_t, width> isMember{};
            for (const auto [first, span] : ranges_) {
                for (std::size_t i = 0; i < width; ++i)
                    isMember[i] |= static_cast<std::uint8_t>(symbols[i] - first) <= span ? 1 : 0;
            }
            words[column / width] = bytes::packed(isMember.data());
        }
        words.back() &= (BitGrid::Word{1} << columns % width) - 1;
    }
    return found;
}

} // namespace dunzou
