#pragma once

#include "solver/formats/reading.h"

/// The two halves of the Dunzou document's format.
namespace dunzou {

inline constexpr int newestDocumentVersion = 2;

void readDocument(std::string_view text, std::size_t start, Reading& reading);

/// In version 1 if that can hold the cases.
void writeDocument(const Cases& cases, std::optional<Ruleset> shared, std::string& out);

/// All of a level but its cells and ends, for keeping elsewhere: a document with one cell, on one line of
/// ASCII.
[[nodiscard]] std::string writeLevelSettings(const Level& map);
/// Throws a Diagnostic.
[[nodiscard]] Level readLevelSettings(std::string_view text);

} // namespace dunzou
