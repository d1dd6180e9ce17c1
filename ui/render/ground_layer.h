#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// The floor or the art, the fill of the heatmap or a search, and ground such as ice. From afar it also has
/// the fire and the pieces, which are then one colour a cell.
void paintGround(const Surface& surface, const Picture& picture);

/// Over art, a plain wall is a veil with a line around it, so that both it and the art can be seen.
[[nodiscard]] bool isVeiled(const Picture& picture, Symbol symbol);

/// The pieces that have no shape or sprite of their own on this surface.
[[nodiscard]] Coat piecesAsSquares(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
