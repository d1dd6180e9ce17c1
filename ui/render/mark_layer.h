#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// The cells that are singled out. Each style has a shape of its own. Their labels are badges.
void paintMarks(const Surface& surface, const Picture& picture);

/// Proposed changes: a new piece as a ghost in a dashed frame, and one that goes struck out.
void paintChanges(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
