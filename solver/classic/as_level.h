#pragma once

#include "solver/level.h"

/// `Map` and its companions are the interface of version 1.0. They are a front on levels, and no other code
/// uses them.
namespace dunzou {

/// All of `A` to `H` are towers in it, so that a KindSet has the same bits as a Mask. An undefined kind is a
/// harmless wall. Throws std::invalid_argument if a kind is past the limits.
[[nodiscard]] Legend legendOf(const TowerKinds& towers);

[[nodiscard]] Level levelOf(const Map& map);

} // namespace dunzou
