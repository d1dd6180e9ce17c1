#include "solver/tiled/tiled_map.h"

#include "solver/text/text.h"
#include "solver/tiled/layer_data.h"
#include "solver/tiled/tilesets.h"

#include <algorithm>
#include <numbers>

namespace dunzou {
namespace {

constexpr std::size_t mostLayers = 1000;
constexpr std::size_t mostTilesets = 500;

std::vector<QPointF> pointsOf(const Element& shape) {
    std::vector<QPointF> points;
    const QString listed = shape.string("points");
    for (const QStringView pair : listed.tokenize(u' ', Qt::SkipEmptyParts)) {
        const qsizetype comma = std::max<qsizetype>(pair.indexOf(','), 0);
        const Element point{shape.name,
                            shape.place,
                            {{"x", pair.left(comma).toString()}, {"y", pair.mid(comma + 1).toString()}}};
        points.emplace_back(point.number("x"), point.number("y"));
    }
    return points;
}

std::vector<QPointF> ellipseIn(const QRectF& box) {
    constexpr int corners = 64;
    std::vector<QPointF> points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        points.push_back(box.center() +
                         QPointF(box.width() * std::cos(angle), box.height() * std::sin(angle)) / 2);
    }
    return points;
}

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
            if (map_.tilesets.size() == mostTilesets)
                throw Diagnostic{entry.place, Text::tr("more than %1 tilesets").arg(mostTilesets)};
            map_.tilesets.push_back(files_.tilesetOf(entry, folder_));
        });
        std::ranges::stable_sort(map_.tilesets, {}, &Tileset::firstTile);
        readLayers(root, {});
        if (isInfinite)
            fitBounds(root.place);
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
                element.forEach("object",
                                [&](const Element& object) { layer.objects.push_back(readObject(object)); });
            }
            map_.layers.push_back(std::move(layer));
        }
    }

    /// An object has whatever its template does, unless it says otherwise.
    Element withTemplate(Element object) {
        const QString reference = object.string("template");
        const TiledFiles::Linked* linked = files_.follow(reference, folder_, object.place);
        const Element* pattern = linked != nullptr ? linked->root.child("object") : nullptr;
        if (pattern == nullptr)
            return object;
        // The template numbers its tile by a tileset of its own, which the map has under another number.
        const Element* entry = linked->root.child("tileset");
        const QString path =
            entry != nullptr ? TiledFiles::resolve(entry->string("source"), linked->folder) : "";
        const auto tileset = std::ranges::find(map_.tilesets, path, &Tileset::path);
        const std::int64_t shift = path.isEmpty() || tileset == map_.tilesets.end()
                                       ? 0
                                       : tileset->firstTile - entry->integer("firstgid", 1, tileBits, 1);
        const std::int64_t tile = pattern->integer("gid", 0, std::numeric_limits<std::uint32_t>::max(), 0);
        object.attributes.emplace_back("gid", QString::number(tile == 0 ? 0 : tile + shift));
        std::ranges::copy(pattern->attributes, std::back_inserter(object.attributes));
        object.children.insert(object.children.begin(), pattern->children.begin(), pattern->children.end());
        budget_.spend(64 * std::ssize(pattern->children) + std::ssize(pattern->attributes), object.place);
        return object;
    }

    TiledObject readObject(const Element& own) {
        const Element element = own.string("template").isEmpty() ? own : withTemplate(own);
        TiledObject object{.place = element.place,
                           .name = element.string("name"),
                           .label = labelOf(element),
                           .isVisible = element.flag("visible", true),
                           .tile = static_cast<std::uint32_t>(
                               element.integer("gid", 0, std::numeric_limits<std::uint32_t>::max(), 0)),
                           .anchor = {element.number("x"), element.number("y")},
                           .degrees = element.number("rotation"),
                           .box = {0, 0, element.number("width"), element.number("height")}};
        if (object.tile != 0) {
            alignPicture(object);
        } else if (const Element* polygon = element.child("polygon")) {
            object.outline = pointsOf(*polygon);
        } else if (const Element* line = element.child("polyline")) {
            object.shape = TiledObject::Shape::Line;
            object.outline = pointsOf(*line);
        } else if (element.child("ellipse") != nullptr || element.flag("ellipse")) {
            object.outline = ellipseIn(object.box);
        } else if (element.child("text") != nullptr) {
            object.shape = TiledObject::Shape::Text;
        }
        budget_.spend(4 * std::ssize(object.outline), object.place);
        return object;
    }

    /// Unlike a shape, a picture hangs from its bottom, unless its tileset says otherwise.
    void alignPicture(TiledObject& object) const {
        const Tileset* tileset = map_.tilesetOf(object.tile);
        if (object.box.isEmpty())
            object.box.setSize(tileset != nullptr && !tileset->tileSize.isEmpty() ? tileset->tileSize
                                                                                  : map_.tileSize);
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
};

} // namespace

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

QPointF TiledMap::cellsOf(QPointF pixels) const {
    const double across = pixels.x() / tileSize.width();
    const double down = pixels.y() / tileSize.height();
    return isIsometric ? QPointF(down + across, down - across) : QPointF(across, down);
}

TiledMap readTiledMap(std::string_view text, std::size_t start, Reading& reading) {
    return MapReader(reading).read(parseTiled(text, start, reading.options().stop));
}

} // namespace dunzou
