#pragma once

#include <QString>

#include <string_view>

namespace dunzou {

/// Part of a long text, with an ellipsis for whatever is left out.
struct Excerpt {
    QString text;
    int lineIndex = 0; ///< Where the line asked for stands in it, from 0.
};

/// At most `mostLines` lines around `line`, which counts from 1. Very long lines are cut too, and
/// bytes that cannot be seen are spelled out.
[[nodiscard]] Excerpt excerptAround(std::string_view text, int line, int mostLines);

} // namespace dunzou
