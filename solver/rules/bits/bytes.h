#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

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
