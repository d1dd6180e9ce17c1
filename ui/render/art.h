#pragma once

#include "ui/render/surface.h"

#include <stop_token>

namespace dunzou {
struct Diagnostic;
struct TiledMap;
} // namespace dunzou

namespace dunzou::ui {

class TileImages;

/// A Tiled map as its designer sees it: the visible layers' tiles, pictures and picture objects. It never
/// changes, so any thread may paint it.
class Art {
public:
    /// Null if the map, which may be null, has no picture to show.
    [[nodiscard]] static std::shared_ptr<const Art> of(const std::shared_ptr<const TiledMap>& map,
                                                       std::vector<Diagnostic>& notes,
                                                       const std::stop_token& stop = {});

    /// From afar it copies a picture made beforehand, so its cost does not grow with the map.
    void paint(const Surface& surface) const;
    /// Null if the tile has none.
    [[nodiscard]] QImage pictureOf(std::uint32_t tile) const;

    [[nodiscard]] const std::shared_ptr<const TiledMap>& map() const { return map_; }

private:
    std::shared_ptr<const TiledMap> map_;
    std::shared_ptr<const TileImages> images_;
    std::vector<QImage> overviews_; ///< Of the whole map, each half as wide as the one before.
};

using ArtPointer = std::shared_ptr<const Art>;

} // namespace dunzou::ui
