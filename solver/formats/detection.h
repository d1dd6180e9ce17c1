#pragma once

#include "solver/formats/scanner.h"

namespace dunzou {

/// The format that decoded text is most plainly meant to be in, so that its errors are told in those terms.
[[nodiscard]] Format detectFormat(std::string_view text);

/// Whether the text's lines are commented out with `#`, or merely begin with a wall.
[[nodiscard]] Scanner::Hash meaningOfHash(std::string_view text);

/// Where a JSON document opens, perhaps below a title or a fence.
[[nodiscard]] std::optional<std::size_t> startOfJson(std::string_view text);

} // namespace dunzou
