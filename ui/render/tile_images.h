#pragma once

#include "solver/io/tiled/tiled_map.h"

#include <QImage>

namespace dunzou::ui {

/// The pictures that a Tiled map refers to, decoded. Together they have a bounded number of pixels.
class TileImages {
public:
    struct Tile {
        const QImage* image = nullptr; ///< Null if the tile has no picture.
        QRect part;
        QPoint offset;
    };

    /// The map must outlive it. A picture that cannot be decoded is a note.
    TileImages(const TiledMap& map, std::vector<Diagnostic>& notes, const std::stop_token& stop);

    [[nodiscard]] bool isEmpty() const { return images_.empty(); }
    /// Null if it could not be had.
    [[nodiscard]] const QImage* find(const TiledImage& reference) const;
    [[nodiscard]] Tile tileOf(std::uint32_t tile) const;
    /// The most pixels by which a tile's picture may lie away from its cell's corner.
    [[nodiscard]] int reach() const { return reach_; }

private:
    const TiledMap& map_;
    std::map<const TiledImage*, QImage> images_;
    int reach_ = 0;
};

} // namespace dunzou::ui
