#pragma once

#include "solver/io/formats/map_file.h"

#include <variant>

/// Rows alone as a piece of a map, for the clipboard: it is in the symbols of the map that it is meant for,
/// and either end may be missing.
namespace dunzou {

[[nodiscard]] std::variant<Level, Diagnostic> readStamp(std::string_view utf8, const Legend& legend = {});

/// An end is written only where it stands on floor.
[[nodiscard]] std::string writeStamp(const Level& map);

} // namespace dunzou
