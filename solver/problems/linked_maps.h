#pragma once

#include "solver/io/foreign/level_source.h"

namespace dunzou {

// Levels that are linked to Tiled maps.

/// Reads the level's map again, and gives the level as that map now has it, with the user's own edits kept.
/// Requires a linked level. Throws a Diagnostic if the map cannot be read.
[[nodiscard]] Level withMapReread(const Level& level, const std::stop_token& stop = {});

/// Brings each linked level of a document up to date. One whose map cannot be read stays as the document
/// holds it, and a note says so.
void followLinks(MapFile& document, const std::stop_token& stop);

/// A clause that says that a level stays as it is, and why.
[[nodiscard]] QString describeUnreadMap(const LevelSource& source, const QString& cause);

} // namespace dunzou
