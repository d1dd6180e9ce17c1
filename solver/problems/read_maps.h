#pragma once

#include "solver/io/formats/format.h"

namespace dunzou {

/// Reads maps in any format. Time and memory are linear in the input.
///
/// With no format given, the presumed one and every problem are tried. One whose promises the text keeps
/// beats one whose it breaks. The presumed format wins a tie, and any other tie is an error that lists the
/// formats.
[[nodiscard]] ReadResult readMaps(std::string_view bytes, const ReadOptions& options = {});

} // namespace dunzou
