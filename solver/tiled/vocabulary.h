#pragma once

#include "solver/foreign/foreign_map.h"
#include "solver/tiled/tiled_map.h"

/// The words with which designers say what a thing is. Letter case and punctuation do not matter.
namespace dunzou {

/// By a name such as "Wall", "player-start", "Archer" or "3".
[[nodiscard]] std::optional<Hint> hintNamed(const QString& name);

/// By the class, and by properties such as `collides`, `cost`, or `range` with `damage`. The property
/// `symbol` names a piece of the legend.
[[nodiscard]] std::optional<Hint> hintOf(const TiledLabel& label, const Legend& legend);

/// Whether a layer or a terrain of this name is likely in the way, as "Castle walls" or "Water" is.
[[nodiscard]] bool soundsSolid(const QString& name);
/// Whether a layer says that its only purpose is to be in the way.
[[nodiscard]] bool isCollisionLayer(const TiledLayer& layer);

} // namespace dunzou
