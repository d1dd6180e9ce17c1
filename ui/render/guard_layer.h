#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

#include <QPainterPath>

namespace dunzou::ui {

/// Each guard's beat, and the outline of what it reaches in that second.
void paintBeats(const Surface& surface, const Picture& picture);

/// The guards themselves, and any wall on a beat.
void paintGuards(const Surface& surface, const Picture& picture);

/// The edge of those of the cells that are in view.
[[nodiscard]] QPainterPath outlineOf(const Surface& surface, const Path& cells);

} // namespace dunzou::ui
