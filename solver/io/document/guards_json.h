#pragma once

#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"
#include "solver/rules/level.h"

namespace dunzou {

/// Reads a map's `guards`, once it has its cells and its legend. A wall on a beat is let through, so that a
/// map with that fault can be saved and mended.
[[nodiscard]] std::vector<Guard> readGuards(Json json, const Level& map);
/// Writes the member, unless there are no guards.
void writeGuards(const std::vector<Guard>& guards, Size map, JsonWriter& json);

} // namespace dunzou
