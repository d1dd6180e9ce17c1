#pragma once

#include "solver/io/foreign/meanings.h"
#include "solver/io/formats/json.h"
#include "solver/io/formats/json_writer.h"

namespace dunzou {

// Meanings as members of a JSON object, as documents and the editor's settings both keep them.

void writeMeanings(const Meanings& meanings, JsonWriter& json);

/// Their symbols are those of `legend`. One that it lacks is left out. Throws a Diagnostic.
[[nodiscard]] Meanings readMeanings(Json json, const Legend& legend);

} // namespace dunzou
