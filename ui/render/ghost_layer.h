#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

namespace dunzou::ui {

/// The floor that shows faintly through another: the next, or for the last the one before.
[[nodiscard]] inline int ghostOf(int floor, Size size) {
    return floor + 1 < size.floors ? floor + 1 : std::max(floor - 1, 0);
}

/// Outlines that floor's walls, and shows its other pieces small and faint, wherever this floor is bare.
void paintGhost(const Surface& surface, const Picture& picture);

} // namespace dunzou::ui
