#pragma once

#include "solver/analysis/blockage.h"
#include "solver/analysis/what_if.h"

#include <QString>

namespace dunzou {

/// A few words for a list: "6 damage · 13 s", "No route".
[[nodiscard]] QString headline(const Answer& answer, Unit unit = Unit::Seconds);

/// Why there is no optimal route, in a sentence or two; empty when there is one. The blockages are those of
/// an unreachable goal.
[[nodiscard]] QString explanation(const Level& map, const Answer& answer,
                                  std::span<const Blockage> blockages = {});

/// What an incomplete What If leaves open, in a sentence; empty if it is complete.
[[nodiscard]] QString whatIsUnsettled(const WhatIf& result);

/// "keys a, c · gauge 2": what the hero has, and his facing, as far as the map gives it a use; perhaps
/// nothing.
[[nodiscard]] QString belongings(const Game& game, const StateBits& bits);

/// As a clause. Requires a game with a fault.
[[nodiscard]] QString describeFault(const Game& game);

} // namespace dunzou
