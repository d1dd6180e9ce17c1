#pragma once

#include <optional>

namespace dunzou {

/// A tower kind, from 0 for `A` to 7 for `H`.
using Kind = int;
inline constexpr int kindCount = 8;
inline constexpr int maxHitPoints = 9;

/// What a cell holds. The value is its symbol: `.`, `#`, `1`-`9` (monsters) or `A`-`H` (towers).
enum class Cell : char { Floor = '.', Wall = '#' };

[[nodiscard]] constexpr char symbolOf(Cell cell) {
    return static_cast<char>(cell);
}

/// Requires 1 <= hitPoints <= 9.
[[nodiscard]] constexpr Cell monster(int hitPoints) {
    return static_cast<Cell>('0' + hitPoints);
}

/// Requires 0 <= kind < 8.
[[nodiscard]] constexpr Cell tower(Kind kind) {
    return static_cast<Cell>('A' + kind);
}

[[nodiscard]] constexpr bool isMonster(Cell cell) {
    return cell >= monster(1) && cell <= monster(maxHitPoints);
}

[[nodiscard]] constexpr bool isTower(Cell cell) {
    return cell >= tower(0) && cell <= tower(kindCount - 1);
}

/// 0 for anything but a monster.
[[nodiscard]] constexpr int hitPointsOf(Cell cell) {
    return isMonster(cell) ? symbolOf(cell) - '0' : 0;
}

/// Requires a tower.
[[nodiscard]] constexpr Kind kindOf(Cell cell) {
    return symbolOf(cell) - 'A';
}

[[nodiscard]] constexpr std::optional<Cell> cellFromSymbol(char symbol) {
    const auto cell = static_cast<Cell>(symbol);
    if (cell == Cell::Floor || cell == Cell::Wall || isMonster(cell) || isTower(cell))
        return cell;
    return std::nullopt;
}

} // namespace dunzou
