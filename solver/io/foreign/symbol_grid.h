#pragma once

#include "solver/io/foreign/foreign_map.h"

/// Text grids in symbols of their own: characters, or tile numbers with -1 for none.
namespace dunzou {

/// Whether text that no format could read is better taken for such a grid than for a damaged file.
[[nodiscard]] bool looksLikeSymbolGrid(std::string_view text);

/// Throws a Diagnostic. The tokens have no guesses yet.
[[nodiscard]] ForeignMap readSymbolGrid(std::string_view text, std::vector<Diagnostic>& notes,
                                        const std::stop_token& stop);

/// The cells of a row, as views into it. With no separator, each character is one.
[[nodiscard]] std::vector<std::string_view> cellsOfRow(std::string_view row, char separator);

/// A whole number without the high bits in which Tiled notes that a tile is flipped; -1 stays.
[[nodiscard]] std::optional<std::int64_t> tileNumberIn(std::string_view field);

} // namespace dunzou
