#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// The route with its direction and the cost of each hit and fight, and the rival route beside it.
void paintRoutes(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
