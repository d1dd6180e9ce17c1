#pragma once

#include "solver/io/foreign/level_source.h"
#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"

namespace dunzou {

// A map's member `tiled`: its link to a Tiled map.

/// Gives a source that is still unread. The level is the one that the document holds. Without a `folder`,
/// only an absolute path leads anywhere.
[[nodiscard]] std::shared_ptr<const LevelSource> readLink(Json json, const Level& level,
                                                          const QString& folder);

/// Writes the member if the level is linked. Without a `folder`, the path is absolute.
void writeLink(const Level& level, const QString& folder, JsonWriter& json);

} // namespace dunzou
