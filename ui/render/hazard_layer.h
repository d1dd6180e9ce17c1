#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

/// Where the hero cannot go. The heatmap fills the cells, so each of these has another channel, and none
/// mixes with the others.
namespace dunzou::ui {

/// Hatches the cells on which the hero would be caught in the playhead's second.
void paintDeadlyCells(const Surface& surface, const Picture& picture);

/// Puts flames on the cells that burn in that second, and taller ones on those that have just caught fire.
void paintFire(const Surface& surface, const Picture& picture);
/// Stands in for the flames where cells are too small for them.
[[nodiscard]] std::optional<Coat> farFireCoat(const Surface& surface, const Picture& picture);

/// Outlines the cells that the hero can reach, when there is no route.
void paintReach(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
