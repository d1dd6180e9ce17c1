#pragma once

#include "solver/io/foreign/foreign_map.h"
#include "solver/io/tiled/tiled_map.h"

/// The words with which designers say what a thing is. Letter case and punctuation do not matter.
namespace dunzou {

/// By a name such as "Wall", "player-start", "Archer" or "3".
[[nodiscard]] std::optional<Hint> hintNamed(const QString& name);

/// What a tile or an object says about itself.
struct LabelMeaning {
    std::optional<Hint> hint;
    QString fault; ///< Set in place of the hint if it has a number that no piece can hold.
};

/// By the class or else the name, and by properties such as `collides`, `cost`, `range` and `damage`. The
/// property `symbol` names a piece of the legend. Colliders make a wall of whatever says nothing else.
[[nodiscard]] LabelMeaning meaningOf(const TiledLabel& label, const QString& name, bool hasColliders,
                                     const Legend& legend);

/// What sets a key, a door or a portal apart from others of its class: its colour, or else the rest of its
/// name.
[[nodiscard]] QString linkTagOf(const TiledLabel& label, const QString& name);

/// Whether a layer or a terrain of this name is likely in the way, as "Castle walls" or "Water" is.
[[nodiscard]] bool soundsSolid(const QString& name);
/// Whether a layer's class or properties say that all of it is in the way.
[[nodiscard]] bool statesCollision(const TiledLayer& layer);

/// Whether those do, or its name does.
[[nodiscard]] bool isCollisionLayer(const TiledLayer& layer);

/// True if the class or the name calls an object a guard or a patrol.
[[nodiscard]] bool isNamedGuard(const TiledLabel& label, const QString& name);
/// For such an object that does not say what harm it does.
[[nodiscard]] Hint guessAtGuard(const TiledLabel& label);

} // namespace dunzou
