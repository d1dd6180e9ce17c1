#pragma once

#include "solver/formats/map_file.h"

#include <variant>

/// Rows alone as a piece of a map, for the clipboard: any tower may stand in it, and either end may be
/// missing.
namespace dunzou {

[[nodiscard]] std::variant<Map, Diagnostic> readStamp(std::string_view utf8);

/// An end is written only where it stands on floor.
[[nodiscard]] std::string writeStamp(const Map& map);

} // namespace dunzou
