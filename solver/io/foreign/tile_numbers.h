#pragma once

#include <cstdint>

namespace dunzou {

/// The high bits of a tile's number say how it is turned, in Tiled's maps and in the tables that it exports.
inline constexpr std::uint32_t tileBits = 0x0FFF'FFFF;
inline constexpr std::uint32_t flippedAcross = 0x8000'0000;
inline constexpr std::uint32_t flippedDown = 0x4000'0000;
inline constexpr std::uint32_t flippedDiagonally = 0x2000'0000;

} // namespace dunzou
