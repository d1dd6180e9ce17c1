#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// Keys that every winning route picks up: those whose doors lie on every way to the goals, to a thing to
/// collect, or to another such key. Only walls and doors count, so it may miss some. O(cells * keys) at
/// worst, and about O(cells) as a rule.
[[nodiscard]] Mask requiredKeys(const Terrain& terrain, const std::stop_token& stop);

} // namespace dunzou
