#pragma once

#include "solver/io/formats/map_file.h"

namespace dunzou::ui {

/// About how much memory the maps take.
[[nodiscard]] std::size_t bytesOf(std::span<const LevelPointer> maps);

/// What turns either of two maps into the other. Between maps of one size it keeps only the stretch of each
/// row that changed, so a long history of strokes on a huge map stays small.
class MapDifference {
public:
    MapDifference(const LevelPointer& before, const LevelPointer& after);

    [[nodiscard]] bool isEmpty() const { return stretches_.empty() && *before_ == *after_; }
    [[nodiscard]] std::size_t bytes() const;

    /// Takes the later map and gives the earlier, and the other way round on the next call.
    [[nodiscard]] LevelPointer otherSideOf(const LevelPointer& map);

private:
    struct Stretch {
        Position first;
        std::vector<Symbol> cells; ///< Those of the side that is not in the document.
    };

    LevelPointer before_; ///< Without their cells, unless the size changed.
    LevelPointer after_;
    std::vector<Stretch> stretches_;
};

} // namespace dunzou::ui
