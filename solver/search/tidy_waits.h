#pragma once

#include "solver/search/terrain.h"

namespace dunzou {

/// A route with the same score that passes its time as a player would: the hero stands still instead of
/// strolling up and down, and walks on as far as he can before he does.
[[nodiscard]] Route withTidyWaits(const Terrain& terrain, Route route, const std::stop_token& stop);

} // namespace dunzou
