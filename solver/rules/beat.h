#pragma once

#include "solver/rules/level.h"

namespace dunzou {

/// A guard's path as it is edited: corners, joined by straight legs.
struct Beat {
    struct Corner {
        Position at;
        int pause = 0; ///< Seconds, each time that the guard comes by.
    };

    /// Gives a beat whose `path` is this one. Requires a guard's path.
    [[nodiscard]] static Beat of(const Path& path);

    /// Between two corners that are not in line it turns once, on the side with fewer walls.
    [[nodiscard]] Path path(const Level& map) const;

    /// The index of the first corner on the cell, after making one there if need be. Requires a cell of the
    /// path, and corners that are in line, as those of `of` are.
    std::size_t cornerAt(Position at);

    std::vector<Corner> corners;
    bool isLoop = false; ///< Otherwise the guard walks there and back.
};

} // namespace dunzou
