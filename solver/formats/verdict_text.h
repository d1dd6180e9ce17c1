#pragma once

#include "solver/analysis/what_if.h"

#include <QString>

namespace dunzou {

/// A few words for a list: "6 damage · 13 s", "No route".
[[nodiscard]] QString headline(const Answer& answer);

/// Why there is no optimal route, in a sentence; empty when there is one.
[[nodiscard]] QString explanation(const Map& map, const Answer& answer);

} // namespace dunzou
