#pragma once

#include "ui/render/surface.h"
#include "ui/workspace.h"

namespace dunzou::ui {

/// What only the editor shows: the selection, the cursor with the brush in it, and a tower's range.
void paintToolLayer(const Surface& surface, const Workspace& workspace);

} // namespace dunzou::ui
