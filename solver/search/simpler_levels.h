#pragma once

#include "solver/search/terrain.h"

/// Levels with fewer mechanics, whose answers tell those of the level itself.
namespace dunzou {

/// Where no best route enters a cell twice, it makes no difference that cells are used up, and a gauge that
/// holds as much as all cells drain cannot run out. This is then the level without those traits, and
/// otherwise nothing.
[[nodiscard]] std::optional<Level> withoutIdleTraits(const Terrain& terrain);

/// The level in which nothing drains the gauge. It has every route that the level has, so any of its best
/// routes that the gauge allows is a best route of the level.
[[nodiscard]] Level withoutGauge(Level level);

/// The level with no keys, whose doors let everyone through. It has every route that the level has. Requires
/// doors that spend no key.
[[nodiscard]] Level withOpenDoors(Level level);

/// The level in which these kinds of tower do no harm, and all others that hurt are deadly. Its routes are
/// those that pay only such kinds.
[[nodiscard]] Level withOnlyPayable(Mask kinds, Level level);

/// True if the game allows each step of the route.
[[nodiscard]] bool isLegal(const Route& route, const Game& game, const std::stop_token& stop);

} // namespace dunzou
