#pragma once

#include "solver/io/formats/reading.h"

/// The two halves of the Dunzou document's format.
namespace dunzou {

inline constexpr int newestDocumentVersion = 3;

void readDocument(std::string_view text, std::size_t start, Reading& reading);

void writeDocument(const Cases& maps, std::optional<Ruleset> shared, const QString& folder, std::string& out);

/// All of a level but its cells, ends and guards, for keeping elsewhere: a document with one cell a floor, on
/// one line of ASCII.
[[nodiscard]] std::string writeLevelSettings(const Level& map);
/// Throws a Diagnostic.
[[nodiscard]] Level readLevelSettings(std::string_view text);

} // namespace dunzou
