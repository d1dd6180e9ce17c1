#include "solver/io/tiled/tiled_map.h"

#include "solver/io/tiled/class_defaults.h"
#include "solver/io/tiled/layer_data.h"
#include "solver/io/tiled/objects.h"
#include "solver/io/tiled/tilesets.h"
#include "solver/text/text.h"

#include <algorithm>

namespace dunzou {
namespace {

constexpr std::size_t mostLayers = 1000;
constexpr std::size_t mostTilesets = 500;

class MapReader {
public:
    explicit MapReader(Reading& reading) : folder_(reading.options().folder), files_(reading) {}

    TiledMap read(const Element& root) {
        if (root.name != "map")
            throw Diagnostic{{1, 1},
                             Text::tr("this is %1, which Dunzou does not read")
                                 .arg(root.name == "tileset" ? Text::tr("a Tiled tileset")
                                                             : Text::tr("no Tiled map but something else"))};
        const QString orientation = root.string("orientation");
        map_.isIsometric = orientation == "isometric";
        if (!orientation.isEmpty() && orientation != "orthogonal" && !map_.isIsometric)
            throw Diagnostic{root.place,
                             Text::tr("this Tiled map is %1, but Dunzou reads only orthogonal and "
                                      "isometric ones")
                                 .arg(orientation)};
        map_.tileSize = {static_cast<int>(root.integer("tilewidth", 1, 1 << 16, 32)),
                         static_cast<int>(root.integer("tileheight", 1, 1 << 16, 32))};
        map_.backgroundColour = root.string("backgroundcolor");
        map_.label = labelOf(root);
        const bool isInfinite = root.flag("infinite");
        if (!isInfinite) {
            const auto side = [&](const char* key) {
                const std::int64_t cells = root.integer(key, 0, std::int64_t{1} << 50, std::nullopt);
                requireValidSide(cells, root.place);
                return static_cast<int>(cells);
            };
            map_.bounds = {0, 0, side("width"), side("height")};
        }
        root.forEach("tileset", [&](const Element& entry) {
            addTileset(files_.tilesetOf(entry, folder_), entry.place);
        });
        std::ranges::stable_sort(map_.tilesets, {}, &Tileset::firstTile);
        readLayers(root, {});
        if (isInfinite)
            fitBounds(root.place);
        addClassDefaults();
        return std::move(map_);
    }

private:
    void readLayers(const Element& parent, const TiledLayer& group) {
        for (const Element& element : parent.children) {
            if (!QStringList{"layer", "objectgroup", "imagelayer", "group"}.contains(element.name))
                continue;
            TiledLayer layer{.place = element.place,
                             .path = group.path + QStringList(element.string("name")),
                             .isVisible = group.isVisible && element.flag("visible", true),
                             .opacity = group.opacity * std::clamp(element.number("opacity", 1), 0.0, 1.0),
                             .offset =
                                 group.offset + QPointF(element.number("offsetx"), element.number("offsety")),
                             .label = labelOf(element)};
            if (map_.layers.size() == mostLayers)
                throw Diagnostic{element.place, Text::tr("more than %1 layers").arg(mostLayers)};
            if (layer.offset.manhattanLength() > 1 << 24)
                throw Diagnostic{element.place, Text::tr("the layer's offset is too large")};
            if (element.name == "group") {
                readLayers(element, layer);
                continue;
            }
            if (element.name == "layer") {
                layer.chunks = readChunks(element, map_.bounds.size(), budget_);
            } else if (element.name == "imagelayer") {
                layer.kind = TiledLayer::Kind::Image;
                layer.image = files_.imageOf(element, folder_);
            } else {
                layer.kind = TiledLayer::Kind::Objects;
                element.forEach(
                    "object", [&](const Element& object) { layer.objects.push_back(readMapObject(object)); });
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    void addTileset(Tileset tileset, Place place) {
        if (map_.tilesets.size() == mostTilesets)
            throw Diagnostic{place, Text::tr("more than %1 tilesets").arg(mostTilesets)};
        map_.tilesets.push_back(std::move(tileset));
    }

    /// The first number after those of all the map's tilesets.
    [[nodiscard]] std::uint32_t nextFreeTile() const {
        constexpr std::uint32_t generousCount = 100'000;
        if (map_.tilesets.empty())
            return 1;
        const Tileset& last = map_.tilesets.back();
        const std::uint32_t listed = last.tiles.empty() ? 0 : last.tiles.rbegin()->first + 1;
        return std::min(
            last.firstTile + std::max(last.tileCount > 0 ? last.tileCount : generousCount, listed), tileBits);
    }

    /// A template numbers its tile by a tileset of its own. The map has that tileset under another number, or
    /// is given it here, as in Tiled.
    std::uint32_t renumbered(std::uint32_t tile, const TiledFiles::Linked& pattern, Place place) {
        const Element* entry = pattern.root.child("tileset");
        if (entry == nullptr)
            return tile;
        const auto [known, isNew] = tileShifts_.try_emplace(&pattern);
        if (isNew) {
            Tileset own = files_.tilesetOf(*entry, pattern.folder);
            const std::uint32_t firstInTemplate = own.firstTile;
            const auto same = std::ranges::find_if(map_.tilesets, [&](const Tileset& each) {
                return each.path == own.path &&
                       (!own.path.isEmpty() || (each.name == own.name && !each.fault.isEmpty()));
            });
            own.firstTile = same != map_.tilesets.end() ? same->firstTile : nextFreeTile();
            known->second = own.firstTile - firstInTemplate;
            if (same == map_.tilesets.end())
                addTileset(std::move(own), place);
        }
        return tile + known->second;
    }

    TiledObject readMapObject(const Element& element) {
        auto [object, pattern] = files_.objectOf(element, folder_, budget_);
        if (object.tile == 0)
            return std::move(object);
        if (pattern != nullptr && element.string("gid").isEmpty())
            object.tile = renumbered(object.tile, *pattern, object.place);
        if (const TiledTile* tile = map_.detailsOf(object.tile)) {
            budget_.spend(16 * std::ssize(tile->label.properties), object.place);
            object.label.inheritFrom(tile->label);
        }
        alignPicture(object);
        return std::move(object);
    }

    /// This comes last, since an object inherits its tile's own properties, but the defaults of its own
    /// class.
    void addClassDefaults() {
        const ClassDefaults defaults(folder_, files_);
        for (TiledLayer& layer : map_.layers) {
            defaults.applyTo(layer.label, {"layer"}, budget_);
            for (TiledObject& object : layer.objects)
                defaults.applyTo(object.label,
                                 object.tile != 0 ? QStringList{"object", "tile"} : QStringList{"object"},
                                 budget_);
        }
        for (Tileset& tileset : map_.tilesets) {
            for (auto& [id, tile] : tileset.tiles)
                defaults.applyTo(tile.label, {"tile"}, budget_);
        }
    }

    /// Unlike a shape, a picture hangs from its bottom, unless its tileset says otherwise.
    void alignPicture(TiledObject& object) const {
        const Tileset* tileset = map_.tilesetOf(object.tile);
        if (object.box.isEmpty())
            object.box.setSize(map_.pictureSizeOf(object.tile));
        QString alignment = tileset != nullptr ? tileset->alignment : QString();
        if (alignment.isEmpty() || alignment == "unspecified")
            alignment = map_.isIsometric ? "bottom" : "bottomleft";
        const double across = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5;
        const double down = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5;
        object.box.translate(-across * object.box.width(), -down * object.box.height());
    }

    void fitBounds(Place place) {
        for (const TiledLayer& layer : map_.layers) {
            for (const auto& [corner, tiles] : layer.chunks) {
                const QPoint first = corner + map_.shiftOf(layer);
                for (const Position at : tiles.positions()) {
                    const QPoint cell = first + QPoint(at.column, at.row);
                    if ((tiles[at] & tileBits) != 0 && !map_.bounds.contains(cell))
                        map_.bounds |= QRect(cell, cell);
                }
            }
        }
        if (map_.bounds.isEmpty())
            throw Diagnostic{place, Text::tr("this infinite map has no tiles")};
        requireValidSide(std::max(map_.bounds.width(), map_.bounds.height()), place);
    }

    QString folder_;
    TiledFiles files_;
    CellBudget budget_;
    TiledMap map_;
    std::map<const TiledFiles::Linked*, std::uint32_t> tileShifts_; ///< By template, modulo 2 to the 32.
};

} // namespace

void TiledLabel::inheritFrom(const TiledLabel& source) {
    if (kind.isEmpty())
        kind = source.kind;
    properties.insert(source.properties.begin(), source.properties.end());
}

QString TiledLabel::valueOf(const QString& name) const {
    const auto found = properties.find(name);
    return found == properties.end() ? QString() : found->second.value;
}

const Tileset* TiledMap::tilesetOf(std::uint32_t tile) const {
    const auto after = std::ranges::upper_bound(tilesets, tile & tileBits, {}, &Tileset::firstTile);
    return after == tilesets.begin() ? nullptr : &*std::prev(after);
}

const TiledTile* TiledMap::detailsOf(std::uint32_t tile) const {
    const Tileset* tileset = tilesetOf(tile);
    if (tileset == nullptr)
        return nullptr;
    const auto found = tileset->tiles.find((tile & tileBits) - tileset->firstTile);
    return found == tileset->tiles.end() ? nullptr : &found->second;
}

QSizeF TiledMap::pictureSizeOf(std::uint32_t tile) const {
    if (const TiledTile* details = detailsOf(tile); details != nullptr && !details->size.isEmpty())
        return details->size;
    const Tileset* tileset = tilesetOf(tile);
    return tileset != nullptr && !tileset->tileSize.isEmpty() ? tileset->tileSize : tileSize;
}

QPointF TiledMap::cellsOf(QPointF pixels) const {
    const double across = pixels.x() / tileSize.width();
    const double down = pixels.y() / tileSize.height();
    return isIsometric ? QPointF(down + across, down - across) : QPointF(across, down);
}

TiledMap readTiledMap(std::string_view text, std::size_t start, Reading& reading) {
    return MapReader(reading).read(parseTiled(text, start, reading.options().stop));
}

} // namespace dunzou
