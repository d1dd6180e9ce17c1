#pragma once

#include "solver/io/formats/scanner.h"

namespace dunzou {

[[nodiscard]] std::string_view withoutLeadingBlanks(std::string_view text);

/// The first lines of data as the scanner shows them; what it notes on the way is dropped.
struct Preview {
    /// Looks through a window, since one line can be the whole file, and slides it past any long preamble.
    Preview(std::string_view text, Scanner::Hash hash, std::size_t lineCount);

    std::vector<std::string> data;
    std::vector<std::string> prose; ///< How each line of it begins, up to the second line of data.

private:
    /// Gives how much of the text is left where the data begins.
    std::size_t scan(std::string_view text, Scanner::Hash hash, std::size_t lineCount);
};

/// Whether the text's lines are commented out with `#`, or merely begin with a wall.
[[nodiscard]] Scanner::Hash meaningOfHash(std::string_view text);

} // namespace dunzou
