#pragma once

#include "solver/rules/lazy.h"

#include <string>
#include <string_view>
#include <vector>

namespace dunzou {

/// A decoded text whose format is sought. What several formats ask about it is worked out only once.
class TextSample {
public:
    explicit TextSample(std::string_view text) : text_(text) {}

    [[nodiscard]] std::string_view text() const { return text_; }

    /// Whether the first lines of data have, or have lost, a count or a header.
    [[nodiscard]] bool isHeaded() const;
    /// True if the text looks like HDU 3442, not HDU 1026. Requires a headed text.
    [[nodiscard]] bool looksLikeTowers() const;

private:
    /// The first lines that are not prose, as a scanner shows them.
    [[nodiscard]] const std::vector<std::string>& dataLines() const;

    std::string_view text_;
    Lazy<std::vector<std::string>> dataLines_;
};

} // namespace dunzou
