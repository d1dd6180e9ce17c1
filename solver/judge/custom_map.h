#pragma once

#include "solver/judge/generate.h"

namespace dunzou {

// Maps for no judge, in the recipe's own pieces and rules.

[[nodiscard]] std::optional<QString> whyNoCustomMap(const Recipe& recipe);

/// A layout of the recipe's style with a few towers and monsters. Its ends are far apart, or near enough to
/// leave part of the target's seconds for fights. Throws a Diagnostic if the hero cannot move on any.
[[nodiscard]] Level customMap(const Recipe& recipe, Random& random, const std::stop_token& stop);

} // namespace dunzou
