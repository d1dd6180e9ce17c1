#include "solver/rules/bits/symbol_set.h"

#include "solver/rules/cancellation.h"

#include <algorithm>

// MinGW misaligns vectors that it keeps on the stack, as an unoptimised build does.
#if defined(__x86_64__) && defined(__GNUC__) && (defined(__OPTIMIZE__) || !defined(_WIN32))
#define DUNZOU_MAY_HAVE_AVX2
#include <immintrin.h>
#endif

namespace dunzou {
namespace {

constexpr std::size_t symbolsPerWord = BitGrid::wordBits;

#ifdef DUNZOU_MAY_HAVE_AVX2
// NOLINTBEGIN(portability-simd-intrinsics): there is a plain loop for other processors.
constexpr std::size_t symbolsPerVector = sizeof(__m256i);

/// Requires a whole vector of symbols, since the last is loaded so that it ends where they do.
[[gnu::target("avx2")]] void writeMembersWithAvx2(const std::uint8_t* table, std::span<const char> symbols,
                                                  BitGrid::Word* words) {
    const auto* halves = reinterpret_cast<const __m128i*>(table);
    const __m256i low = _mm256_broadcastsi128_si256(_mm_loadu_si128(halves));
    const __m256i high = _mm256_broadcastsi128_si256(_mm_loadu_si128(halves + 1));
    const __m256i bits = _mm256_set1_epi64x(static_cast<long long>(0x8040201008040201));
    const auto membersFrom = [&](std::size_t first)
                                 __attribute__((target("avx2"), always_inline)) -> BitGrid::Word {
        const __m256i codes = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&symbols[first]));
        // A shuffle gives 0 for a code whose top bit is set.
        const __m256i rows =
            _mm256_shuffle_epi8(low, codes) | _mm256_shuffle_epi8(high, codes ^ _mm256_set1_epi8(-128));
        const __m256i bit = _mm256_shuffle_epi8(bits, _mm256_srli_epi16(codes, 4) & _mm256_set1_epi8(7));
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(rows & bit, bit)));
    };
    std::size_t first = 0;
    for (; first + symbolsPerWord <= symbols.size(); first += symbolsPerWord)
        *words++ = membersFrom(first) | membersFrom(first + symbolsPerVector) << symbolsPerVector;
    if (const std::size_t rest = symbols.size() - first; rest > 0)
        *words =
            membersFrom(symbols.size() - symbolsPerVector) << symbolsPerVector >> (symbolsPerWord - rest) |
            (rest > symbolsPerVector ? membersFrom(first) : 0);
}
// NOLINTEND(portability-simd-intrinsics)
#endif

} // namespace

SymbolSet::SymbolSet(std::string_view symbols) {
    for (const char symbol : symbols)
        table_[rowOf(symbol)] |= static_cast<std::uint8_t>(bitOf(symbol));
}

void SymbolSet::writeMembers(std::span<const char> symbols, Word* words) const {
#ifdef DUNZOU_MAY_HAVE_AVX2
    if (symbols.size() >= symbolsPerVector && __builtin_cpu_supports("avx2"))
        return writeMembersWithAvx2(table_.data(), symbols, words);
#endif
    for (std::size_t first = 0; first < symbols.size(); first += symbolsPerWord) {
        Word word = 0;
        for (std::size_t i = std::min(first + symbolsPerWord, symbols.size()); i-- > first;)
            word = word << 1 | (contains(symbols[i]) ? 1 : 0);
        *words++ = word;
    }
}

std::size_t SymbolSet::find(std::span<const char> symbols, bool isMember) const {
    std::array<Word, 16> words;
    constexpr std::size_t block = words.size() * symbolsPerWord;
    for (std::size_t first = 0; first < symbols.size(); first += block) {
        const std::size_t count = std::min(block, symbols.size() - first);
        writeMembers(symbols.subspan(first, count), words.data());
        for (std::size_t i = 0; i * symbolsPerWord < count; ++i) {
            // The clear bits past the end count as others, and the first of them is the end.
            if (const Word found = isMember ? words[i] : ~words[i]; found != 0)
                return first + i * symbolsPerWord + std::countr_zero(found);
        }
    }
    return symbols.size();
}

BitGrid SymbolSet::cellsIn(const Grid<char>& grid, const std::stop_token& stop) const {
    BitGrid found(grid.size());
    const std::size_t columns = grid.columns();
    if (columns >= symbolsPerWord) {
        for (int row = 0; row < grid.rows(); ++row) {
            throwIfCancelled(stop);
            writeMembers(grid.row(row), found.row(row).data());
        }
        return found;
    }
    // Rows of less than a word are looked up many at a time, and then cut apart.
    constexpr int rowsAtOnce = 64;
    std::array<Word, rowsAtOnce + 1> words{};
    for (int top = 0; top < grid.rows(); top += rowsAtOnce) {
        const std::size_t count = std::min(rowsAtOnce, grid.rows() - top) * columns;
        writeMembers(grid.values().subspan(top * columns, count), words.data());
        Word* row = found.row(top).data();
        for (std::size_t first = 0; first < count; first += columns) {
            const Word* const pair = &words[first / symbolsPerWord];
            const std::size_t shift = first % symbolsPerWord;
            *row++ = (pair[0] >> shift | pair[1] << 1 << (symbolsPerWord - 1 - shift)) &
                     ((Word{1} << columns) - 1);
        }
    }
    return found;
}

} // namespace dunzou
