#pragma once

#include "solver/model/cell.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace dunzou {

inline constexpr int maxTowerRange = 64;
inline constexpr int maxTowerDamage = 999;

struct TowerKind {
    std::string name;
    int range = 0; ///< Covers every cell at most this far by Manhattan distance, through walls too.
    int damage = 0;
    bool blocks = true;

    friend bool operator==(const TowerKind&, const TowerKind&) = default;
};

/// Indexed by kind. A tower of an undefined kind acts as a wall.
using TowerKinds = std::array<std::optional<TowerKind>, kindCount>;

/// The five kinds of HDU 3442, as `A` to `E`.
[[nodiscard]] const TowerKinds& defaultTowers();

enum class DamageRule {
    OncePerKind, ///< A kind hurts the first time the hero enters a cell that it covers, and never again.
    EverySecond, ///< Each tower hurts at the end of every second that the hero spends in its range.
};

enum class Objective {
    Safest,  ///< Least damage, then fewest seconds.
    Fastest, ///< Fewest seconds, then least damage.
};

/// The defaults are the rules of both judge problems.
struct Rules {
    TowerKinds towers = defaultTowers();
    DamageRule damage = DamageRule::OncePerKind;
    Objective objective = Objective::Safest;
    std::optional<std::int64_t> maxDamage;

    [[nodiscard]] bool blocks(Cell cell) const;

    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace dunzou
