#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// The walls, joined into solid shapes, and the figures, but for those that are raised above the route.
void paintPieces(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
