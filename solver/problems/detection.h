#pragma once

#include "solver/io/formats/map_file.h"

namespace dunzou {

/// The format that decoded text is tried in first: one that it announces, a bare grid, or HDU 3442 or HDU
/// 1026. Those two come before the other problems, so that their files keep their meaning however many are
/// added.
[[nodiscard]] Format presumedFormat(std::string_view text);

} // namespace dunzou
