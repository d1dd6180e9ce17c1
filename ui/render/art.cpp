#include "ui/render/art.h"

#include "ui/render/tile_images.h"

#include <QPaintEngine>

#include <unordered_map>

namespace dunzou::ui {
namespace {

constexpr int overviewSide = 2048;
/// In pixels. With smaller cells, a window holds too many tiles to draw one by one.
constexpr double smallestTile = 16;

QColor backgroundOf(const TiledMap& map) {
    const QColor colour(map.backgroundColour);
    return colour.isValid() ? colour : Qt::transparent;
}

/// Calls `visit(QPoint cell, tile)` for the layer's tiles within `cells`, in the file's coordinates.
template <class Visit>
void forEachTile(const TiledLayer& layer, QRect cells, const std::stop_token& stop, Visit visit) {
    for (const auto& [corner, tiles] : layer.chunks) {
        const QRect within = (cells & areaOf(tiles.size(), positionOf(corner))).translated(-corner);
        for (int row = within.top(); row <= within.bottom(); ++row) {
            throwIfCancelled(stop);
            for (int column = within.left(); column <= within.right(); ++column) {
                if (const std::uint32_t tile = tiles[{row, column}]; (tile & tileBits) != 0)
                    visit(corner + QPoint(column, row), tile);
            }
        }
    }
}

/// Draws in Tiled's own pixels. An isometric map is turned so that its cells come out square.
class TilePainter {
public:
    /// `painter` draws a cell as a unit square, counted from the map's top left.
    TilePainter(QPainter& painter, const TiledMap& map, const TileImages& images)
        : painter_(painter), map_(map), images_(images) {
        const QPointF across = map.cellsOf({1, 0});
        const QPointF down = map.cellsOf({0, 1});
        const QTransform toCells(across.x(), across.y(), down.x(), down.y(), 0, 0);
        toPixels_ = toCells.inverted();
        painter.translate(-map.bounds.topLeft());
        base_ = toCells * painter.worldTransform();
    }

    void paint(QRect cells, const std::stop_token& stop) {
        constexpr int farthestReach = 32;
        const int reach = std::min(
            2 * images_.reach() / std::min(map_.tileSize.width(), map_.tileSize.height()), farthestReach);
        cells = cells.translated(map_.bounds.topLeft()).adjusted(-reach, -reach, reach, reach);
        const double opacity = painter_.opacity();
        for (const TiledLayer& layer : map_.layers) {
            if (!layer.isVisible)
                continue;
            painter_.setOpacity(opacity * layer.opacity);
            painter_.setWorldTransform(QTransform::fromTranslate(layer.offset.x(), layer.offset.y()) * base_);
            if (const QImage* image = images_.find(layer.image))
                painter_.drawImage(
                    QPoint(map_.isIsometric ? -map_.bounds.height() * map_.tileSize.width() / 2 : 0, 0),
                    *image);
            forEachTile(layer, cells.translated(-map_.shiftOf(layer)), stop,
                        [this](QPoint cell, std::uint32_t tile) { paintTile(cell, tile); });
            for (const TiledObject& object : layer.objects) {
                throwIfCancelled(stop);
                paintObject(object);
            }
        }
    }

private:
    /// It stands on its cell's bottom left corner, and so a large one sticks out above and to the right.
    void paintTile(QPoint cell, std::uint32_t number) {
        const TileImages::Tile tile = images_.tileOf(number);
        const QSizeF size =
            (number & flippedDiagonally) != 0 ? tile.part.size().transposed() : tile.part.size();
        const QPointF corner =
            toPixels_.map(QPointF(cell)) + QPointF(map_.isIsometric ? -map_.tileSize.width() / 2.0 : 0,
                                                   map_.tileSize.height() - size.height());
        draw(tile, number, {corner + tile.offset, size});
    }

    void paintObject(const TiledObject& object) {
        if (!object.isVisible || object.tile == 0)
            return;
        const TileImages::Tile tile = images_.tileOf(object.tile);
        painter_.save();
        painter_.translate(map_.isIsometric ? toPixels_.map(object.anchor / map_.tileSize.height())
                                            : object.anchor);
        painter_.rotate(object.degrees);
        draw(tile, object.tile, object.box.translated(tile.offset));
        painter_.restore();
    }

    void draw(const TileImages::Tile& tile, std::uint32_t number, QRectF box) {
        if (tile.image == nullptr)
            return;
        if ((number & ~tileBits) == 0) {
            painter_.drawImage(box, *tile.image, tile.part);
            return;
        }
        const QTransform before = painter_.worldTransform();
        painter_.translate(box.center());
        painter_.scale(box.width() * ((number & flippedAcross) != 0 ? -1 : 1),
                       box.height() * ((number & flippedDown) != 0 ? -1 : 1));
        if ((number & flippedDiagonally) != 0)
            painter_.setWorldTransform({0, 1, 1, 0, 0, 0}, true);
        painter_.drawImage(QRectF(-0.5, -0.5, 1, 1), *tile.image, tile.part);
        painter_.setWorldTransform(before);
    }

    QPainter& painter_;
    const TiledMap& map_;
    const TileImages& images_;
    QTransform toPixels_;
    QTransform base_;
};

QImage drawnOverview(const TiledMap& map, const TileImages& images, int cellSize,
                     const std::stop_token& stop) {
    QImage image(map.bounds.size() * cellSize, QImage::Format_ARGB32_Premultiplied);
    image.fill(backgroundOf(map));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, cellSize != map.tileSize.width());
    painter.scale(cellSize, cellSize);
    TilePainter(painter, map, images).paint({{}, map.bounds.size()}, stop);
    painter.end();
    return image;
}

/// A pixel a cell, in the mean colours of its tiles.
QImage dottedOverview(const TiledMap& map, const TileImages& images, const std::stop_token& stop) {
    std::unordered_map<std::uint32_t, QRgb> means;
    const auto meanOf = [&](std::uint32_t number) {
        const auto [entry, isNew] = means.try_emplace(number & tileBits);
        if (const TileImages::Tile tile = isNew ? images.tileOf(number) : TileImages::Tile();
            tile.image != nullptr)
            entry->second = tile.image->copy(tile.part)
                                .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                .pixel(0, 0);
        return entry->second;
    };
    QImage image(map.bounds.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(backgroundOf(map));
    QImage dots(image.size(), image.format());
    const std::span pixels(reinterpret_cast<QRgb*>(dots.bits()), sizeOf(dots.rect()).area());
    for (const TiledLayer& layer : map.layers) {
        if (!layer.isVisible || layer.chunks.empty())
            continue;
        std::ranges::fill(pixels, 0);
        const QRect cells = map.bounds.translated(-map.shiftOf(layer));
        forEachTile(layer, cells, stop, [&](QPoint cell, std::uint32_t tile) {
            pixels[(cell.y() - cells.top()) * cells.width() + cell.x() - cells.left()] = meanOf(tile);
        });
        QPainter painter(&image);
        painter.setOpacity(layer.opacity);
        painter.drawImage(0, 0, dots);
    }
    return image;
}

} // namespace

ArtPointer Art::of(const std::shared_ptr<const TiledMap>& map, std::vector<Diagnostic>& notes,
                   const std::stop_token& stop) {
    Art art;
    art.map_ = map;
    art.images_ = map ? std::make_shared<const TileImages>(*map, notes, stop) : nullptr;
    if (!map || art.images_->isEmpty())
        return nullptr;
    const int room = overviewSide / std::max(map->bounds.width(), map->bounds.height());
    art.overviews_ = {
        room >= Surface::smallestShape
            ? drawnOverview(*map, *art.images_,
                            std::min(room, std::max(map->tileSize.width(), map->tileSize.height())), stop)
            : dottedOverview(*map, *art.images_, stop)};
    for (QSize size = art.overviews_.back().size() / 2; std::min(size.width(), size.height()) > 16; size /= 2)
        art.overviews_.push_back(
            art.overviews_.back().scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return std::make_shared<const Art>(std::move(art));
}

void Art::paint(const Surface& surface) const {
    QPainter& painter = surface.painter;
    // In a file of vectors, every tile would be a picture of its own.
    const bool isRaster = painter.paintEngine()->type() == QPaintEngine::Raster;
    const double wanted = surface.cellSize * painter.deviceTransform().m11();
    const auto cellSizeOf = [this](const QImage& image) {
        return static_cast<double>(image.width()) / map_->bounds.width();
    };
    const QImage* overview = overviews_.data();
    for (const QImage& smaller : overviews_)
        overview = isRaster && cellSizeOf(smaller) >= wanted ? &smaller : overview;

    // Enlarged pixel art is to stay crisp.
    const bool hasAllDetail = cellSizeOf(overviews_.front()) >= map_->tileSize.width();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, wanted < 2 * map_->tileSize.width());
    if (isRaster && !hasAllDetail && wanted > std::max(cellSizeOf(*overview), smallestTile)) {
        painter.save();
        painter.setClipRect(surface.rectOf(surface.cells), Qt::IntersectClip);
        painter.fillRect(surface.rectOf(surface.cells), backgroundOf(*map_));
        painter.translate(surface.origin);
        painter.scale(surface.cellSize, surface.cellSize);
        TilePainter(painter, *map_, *images_).paint(surface.cells, {});
        painter.restore();
        return;
    }
    const QTransform toOverview = QTransform::fromScale(
        cellSizeOf(*overview), static_cast<double>(overview->height()) / map_->bounds.height());
    painter.drawImage(surface.rectOf(surface.cells), *overview, toOverview.mapRect(QRectF(surface.cells)));
}

QImage Art::pictureOf(std::uint32_t tile) const {
    const TileImages::Tile found = images_->tileOf(tile);
    return found.image != nullptr ? found.image->copy(found.part) : QImage();
}

} // namespace dunzou::ui
