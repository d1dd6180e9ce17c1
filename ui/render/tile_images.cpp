#include "ui/render/tile_images.h"

#include "solver/text/text.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>

namespace dunzou::ui {
namespace {

void clearColour(QImage& image, const QString& name) {
    const QColor colour(name.startsWith('#') ? name : '#' + name);
    for (int y = 0; colour.isValid() && y < image.height(); ++y)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.scanLine(y)), image.width()),
                             colour.rgb(), 0);
}

/// Decodes each file once.
class Decoder {
public:
    explicit Decoder(std::vector<Diagnostic>& notes) : notes_(notes) {}

    QImage imageOf(const TiledImage& reference) {
        if (reference.path.isEmpty())
            return reference.embedded.isEmpty() ? QImage() : decode(reference);
        const auto [entry, isNew] = files_.try_emplace({reference.path, reference.transparentColour});
        if (isNew)
            entry->second = decode(reference);
        return entry->second;
    }

private:
    QImage decode(const TiledImage& reference) {
        QFile file(reference.path);
        QBuffer buffer;
        buffer.setData(reference.embedded);
        QImageReader reader(reference.path.isEmpty() ? static_cast<QIODevice*>(&buffer) : &file);
        // Not SVG, which could refer to further files.
        if (!QByteArrayList{"png", "jpeg", "bmp", "gif", "webp"}.contains(reader.format()))
            return fail(reference, Text::tr("it is no PNG, JPEG, BMP or GIF"));
        const std::int64_t pixels = std::int64_t{reader.size().width()} * reader.size().height();
        if (pixels > pixelsLeft_)
            return fail(reference, Text::tr("it is too large"));
        QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        if (image.isNull())
            return fail(reference, reader.errorString());
        pixelsLeft_ -= std::int64_t{image.width()} * image.height();
        clearColour(image, reference.transparentColour);
        return image;
    }

    QImage fail(const TiledImage& reference, const QString& reason) {
        const QString name =
            reference.path.isEmpty() ? Text::tr("an embedded picture") : QFileInfo(reference.path).fileName();
        if (notesLeft_-- > 0)
            notes_.push_back({{}, Text::tr("%1 is not shown: %2").arg(name, reason)});
        return {};
    }

    std::vector<Diagnostic>& notes_;
    std::map<std::pair<QString, QString>, QImage> files_;
    std::int64_t pixelsLeft_ = std::int64_t{64} << 20;
    int notesLeft_ = 3;
};

} // namespace

TileImages::TileImages(const TiledMap& map, std::vector<Diagnostic>& notes, const std::stop_token& stop)
    : map_(map) {
    Decoder decoder(notes);
    const auto load = [&](const TiledImage& reference) {
        throwIfCancelled(stop);
        const QImage image = decoder.imageOf(reference);
        if (!image.isNull())
            images_[&reference] = image;
        return image.size();
    };
    for (const Tileset& tileset : map.tilesets) {
        load(tileset.image);
        QSize largest = tileset.tileSize;
        for (const auto& [id, tile] : tileset.tiles)
            largest = largest.expandedTo(load(tile.image));
        reach_ =
            std::max(reach_, std::max(largest.width(), largest.height()) + tileset.offset.manhattanLength());
    }
    for (const TiledLayer& layer : map.layers)
        load(layer.image);
}

const QImage* TileImages::find(const TiledImage& reference) const {
    const auto found = images_.find(&reference);
    return found == images_.end() ? nullptr : &found->second;
}

TileImages::Tile TileImages::tileOf(std::uint32_t tile) const {
    const Tileset* tileset = map_.tilesetOf(tile);
    if (tileset == nullptr)
        return {};
    const TiledTile* details = map_.detailsOf(tile);
    if (const QImage* own = details != nullptr ? find(details->image) : nullptr)
        return {own, details->part.intersects(own->rect()) ? details->part & own->rect() : own->rect(),
                tileset->offset};
    const QImage* sheet = find(tileset->image);
    if (sheet == nullptr || tileset->tileSize.isEmpty())
        return {};
    const QSize step = tileset->tileSize + QSize(tileset->spacing, tileset->spacing);
    const QSize room = sheet->size() + QSize(1, 1) * (tileset->spacing - tileset->margin);
    const int columns = room.width() / step.width();
    const auto id = static_cast<int>((tile & tileBits) - tileset->firstTile);
    if (columns <= 0 || id / columns >= room.height() / step.height())
        return {};
    const QPoint corner(tileset->margin + id % columns * step.width(),
                        tileset->margin + id / columns * step.height());
    return {sheet, {corner, tileset->tileSize}, tileset->offset};
}

} // namespace dunzou::ui
