#pragma once

#include "solver/io/formats/json_writer.h"
#include "solver/io/formats/map_file.h"

namespace dunzou::cli {

// What the commands that play levels share.

/// Fails on the first case that lacks an end or has a fault. `first` is the index of the first case in its
/// file.
void requirePlayable(const Cases& cases, const QString& path, int first = 0);

/// "Case 2 (The moat)".
[[nodiscard]] QString titleOfCase(const Level& map, int number);

/// "damage 6, seconds 13".
[[nodiscard]] QString inWords(Score score, Unit unit);

/// Writes the member `path`.
void writePath(const Level& map, const Route& route, JsonWriter& json);

/// Prints `{"cases": [...]}`, and has `writeMembers` fill each case's object, on all cores.
void printCasesAsJson(const Cases& cases,
                      const std::function<void(int index, JsonWriter& json)>& writeMembers);

} // namespace dunzou::cli
