#pragma once

#include "solver/rules/grid.h"

#include <QByteArray>

namespace dunzou {

/// 0xRRGGBB.
using Colour = std::uint32_t;

[[nodiscard]] QByteArray pngOf(const Grid<Colour>& pixels);

} // namespace dunzou
