#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// Dotted bows between the portals of one symbol, and from each switch to its gates, where they are few.
void paintLinks(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
