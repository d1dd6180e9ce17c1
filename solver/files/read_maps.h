#pragma once

#include "solver/formats/format.h"

namespace dunzou {

/// Reads maps in any format and encoding. Time and memory are linear in the input.
///
/// With no format given, the presumed one is tried, and if that fails every problem. If several of those fit,
/// the result is an error that lists them.
[[nodiscard]] ReadResult readMaps(std::string_view bytes, const ReadOptions& options = {});

} // namespace dunzou
