#pragma once

#include "solver/formats/map_file.h"
#include "solver/judge/random.h"

namespace dunzou {

enum class Style { Scatter, Maze, Rooms, Caves, Snake, NoRoute, Extremes, Aimed };

struct StyleInfo {
    Style style;
    const char* id;
    QString (*title)();
};

[[nodiscard]] std::span<const StyleInfo> allStyles();

struct Recipe {
    Format format = Format::Hdu3442; ///< A judge's.
    Style style = Style::Scatter;
    /// Without one, sizes vary within the judge's limits. The aimed style chooses its own.
    std::optional<Size> size;
    int cases = 1;
};

/// Why the recipe cannot be followed, if it cannot.
[[nodiscard]] std::optional<QString> whyImpossible(const Recipe& recipe);

/// Requires a possible recipe. The same seed gives the same maps on every platform.
[[nodiscard]] Cases generate(const Recipe& recipe, Random& random, const std::stop_token& stop = {});

/// Puts the ends where the judge wants them, if that can be done; false if the map is still not legal for it.
bool makeLegal(Map& map, Format format);

} // namespace dunzou
