#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

/// Eight cells at a time in one 64-bit word, the first in the lowest byte.
namespace dunzou::bytes {

static_assert(std::endian::native == std::endian::little, "the byte tricks assume a little-endian machine");

inline constexpr int perWord = 8;
inline constexpr std::uint64_t lowBits = 0x0101010101010101;

[[nodiscard]] inline std::uint64_t load(const void* from) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, perWord);
    return word;
}

inline void store(void* to, std::uint64_t word) {
    std::memcpy(to, &word, perWord);
}

/// Bit i is byte i of 64 that are each 0 or 1.
[[nodiscard]] inline std::uint64_t packed(const std::uint8_t* flags) {
    std::uint64_t bits = 0;
#ifdef __SSE2__
    for (int i = 0; i < 64; i += 2 * perWord) {
        const __m128i sixteen = _mm_loadu_si128(reinterpret_cast<const __m128i*>(flags + i));
        bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(_mm_slli_epi16(sixteen, 7))) << i;
    }
#else
    // The product gathers each byte's low bit in the top byte.
    for (int i = 0; i < 64; i += perWord)
        bits |= load(flags + i) * 0x0102040810204080 >> 56 << i;
#endif
    return bits;
}

/// Byte i is 0xFF where bit i of the index is set.
inline constexpr auto masks = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::size_t bits = 0; bits < table.size(); ++bits) {
        for (int i = 0; i < perWord; ++i)
            table[bits] |= (bits >> i & 1) * 0xFF << 8 * i;
    }
    return table;
}();

} // namespace dunzou::bytes
