#include "solver/io/tiled/tiled_writer.h"

#include "solver/io/document/document.h"
#include "solver/io/formats/json_writer.h"
#include "solver/rules/traits.h"
#include "solver/text/text.h"

#include <QCryptographicHash>
#include <QPoint>
#include <QSize>
#include <QXmlStreamWriter>

#include <variant>

namespace dunzou {
namespace {

constexpr const char* pictureProperty = "dunzou-picture";

/// An object or a tileset, as both writers have it: numbers are told from text, since JSON quotes only that.
using Value = std::variant<std::int64_t, QString>;
using Attributes = std::vector<std::pair<const char*, Value>>;

struct Marker {
    Attributes attributes;
    std::vector<QPoint> line;
    QString symbol; ///< Of a guard's piece.
};

struct MarkerLayer {
    Attributes attributes;
    std::vector<Marker> markers;
};

/// What both formats say.
struct Content {
    Content(const Level& map, const TiledExtras& extras) {
        const auto [rows, columns, floors] = map.size();
        const Size sheet = tileSheetSize(map.legend);
        std::int64_t objects = 0;
        layers.push_back({{{"id", 2}, {"name", "Ends"}}, {}});
        for (const auto& [end, name] : {std::pair{map.start, "start"}, {map.goal, "goal"}}) {
            if (end)
                layers.back().markers.push_back({{{"id", ++objects},
                                                  {"name", name},
                                                  {"type", name},
                                                  {"x", end->column * tilePixels},
                                                  {"y", end->row * tilePixels},
                                                  {"width", tilePixels},
                                                  {"height", tilePixels}},
                                                 {}});
        }
        if (extras.route.size() > 1) {
            layers.push_back(
                {{{"id", 3}, {"name", "Route"}, {"color", "#1c6fe8"}},
                 {{{{"id", ++objects}, {"type", routeClass}, {"x", 0}, {"y", 0}}, cornersOf(extras.route)}}});
        }
        if (!map.guards.empty())
            layers.push_back({{{"id", 4}, {"name", "Guards"}, {"color", "#c62f3e"}}, {}});
        for (auto [piece, path] : map.guards) {
            path.push_back(path.front());
            layers.back().markers.push_back(
                {{{"id", ++objects}, {"type", "guard"}, {"x", 0}, {"y", 0}}, cornersOf(path), QChar(piece)});
        }
        ofMap = {{"version", "1.8"},
                 {"orientation", "orthogonal"},
                 {"renderorder", "right-down"},
                 {"width", columns},
                 {"height", rows},
                 {"tilewidth", tilePixels},
                 {"tileheight", tilePixels},
                 {"nextlayerid", map.guards.empty() ? 4 : 5},
                 {"nextobjectid", objects + 1}};
        ofTileset = {{"firstgid", 1},
                     {"name", "Dunzou pieces"},
                     {"tilewidth", tilePixels},
                     {"tileheight", tilePixels}};
        tileCount = static_cast<std::int64_t>(sheet.area());
        tilesAcross = sheet.columns;
        ofPieces = {{"id", 1}, {"name", "Pieces"}, {"width", columns}, {"height", rows}};
        picture = {sheet.columns * tilePixels, sheet.rows * tilePixels};
    }

    /// The centres of the cells at which it turns, jumps or stands still.
    static std::vector<QPoint> cornersOf(const std::vector<Position>& route) {
        std::vector<QPoint> corners;
        for (std::size_t i = 0; i < route.size(); ++i) {
            if (i == 0 || i + 1 == route.size() || route[i] == route[i - 1] ||
                route[i] - route[i - 1] != route[i + 1] - route[i])
                corners.push_back(QPoint(2 * route[i].column + 1, 2 * route[i].row + 1) * (tilePixels / 2));
        }
        return corners;
    }

    Attributes ofMap;
    Attributes ofTileset;
    Attributes ofPieces;
    std::int64_t tileCount = 0;
    int tilesAcross = 0;
    QSize picture;
    std::vector<MarkerLayer> layers;
};

/// A line a row, parted by commas throughout.
std::string tileNumbersOf(const Level& map) {
    std::array<std::string, 128> numbers;
    for (int number = 0; const Symbol symbol : map.legend.symbols())
        numbers[static_cast<unsigned char>(symbol)] = std::to_string(++number) + ',';
    std::string text;
    for (int row = 0; row < map.cells.rows(); ++row) {
        text += '\n';
        for (const Symbol symbol : map.cells.row(row))
            text += numbers[static_cast<unsigned char>(symbol)];
    }
    text.back() = '\n';
    return text;
}

QString classOf(const Legend& legend, Symbol symbol) {
    return Text::name(Text::pieceName(legend, symbol).toStdString());
}

QString textOf(const Value& value) {
    return std::holds_alternative<QString>(value) ? std::get<QString>(value)
                                                  : QString::number(std::get<std::int64_t>(value));
}

class TmxWriter {
public:
    explicit TmxWriter(QByteArray& bytes) : xml_(&bytes) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
    }

    void write(const Level& map, const TiledExtras& extras) {
        const Content content(map, extras);
        xml_.writeStartDocument();
        element("map", content.ofMap, [&] {
            property(settingsProperty, QString::fromStdString(writeLevelSettings(map)));
            writeTileset(map.legend, content, extras);
            element("layer", content.ofPieces, [&] {
                element("data", {{"encoding", "csv"}},
                        [&] { xml_.writeCharacters(QString::fromStdString(tileNumbersOf(map))); });
            });
            for (const MarkerLayer& layer : content.layers)
                element("objectgroup", layer.attributes, [&] { writeMarkers(layer.markers); });
        });
        xml_.writeEndDocument();
    }

private:
    void element(const QString& name, const Attributes& attributes,
                 const std::function<void()>& writeInside = {}) {
        xml_.writeStartElement(name);
        for (const auto& [key, value] : attributes)
            xml_.writeAttribute(key, textOf(value));
        if (writeInside)
            writeInside();
        xml_.writeEndElement();
    }

    void property(const QString& name, const QString& value) {
        element("properties", {}, [&] { element("property", {{"name", name}, {"value", value}}); });
    }

    /// With no picture file, each tile holds its own picture, since Tiled 1.8 ignores one that is embedded
    /// for a whole tileset.
    void writeTileset(const Legend& legend, const Content& content, const TiledExtras& extras) {
        const bool hasFile = !extras.picture.isEmpty();
        Attributes attributes = content.ofTileset;
        attributes.emplace_back("tilecount", hasFile ? content.tileCount : std::ssize(legend.pieces()));
        attributes.emplace_back("columns", hasFile ? content.tilesAcross : 0);
        element("tileset", attributes, [&] {
            if (hasFile) {
                property(pictureProperty, checksumOf(extras.pictures.sheet));
                element("image", {{"source", extras.picture},
                                  {"width", content.picture.width()},
                                  {"height", content.picture.height()}});
            }
            for (int id = 0; const Symbol symbol : legend.symbols()) {
                element("tile", {{"id", id++}, {"type", classOf(legend, symbol)}}, [&] {
                    property("symbol", QChar(symbol));
                    if (!hasFile && id <= extras.pictures.tiles.size())
                        writeEmbeddedPicture(extras.pictures.tiles[id - 1]);
                });
            }
        });
    }

    void writeEmbeddedPicture(const QByteArray& png) {
        element("image", {{"format", "png"}, {"width", tilePixels}, {"height", tilePixels}}, [&] {
            element("data", {{"encoding", "base64"}}, [&] { xml_.writeCharacters(png.toBase64()); });
        });
    }

    void writeMarkers(const std::vector<Marker>& markers) {
        for (const Marker& marker : markers) {
            QStringList points;
            for (const QPoint point : marker.line)
                points << QString("%1,%2").arg(point.x()).arg(point.y());
            element("object", marker.attributes, [&] {
                if (!marker.symbol.isEmpty())
                    property("symbol", marker.symbol);
                if (!points.isEmpty())
                    element("polyline", {{"points", points.join(' ')}});
            });
        }
    }

    QXmlStreamWriter xml_;
};

class TmjWriter {
public:
    explicit TmjWriter(TextSink& out) : json_(out) {}

    void write(const Level& map, const TiledExtras& extras) {
        const Content content(map, extras);
        json_.object(Spacing::Lines, [&] {
            json_.member("type", "map");
            members(content.ofMap);
            json_.member("infinite", false);
            property(settingsProperty, QString::fromStdString(writeLevelSettings(map)));
            json_.key("tilesets").array(Spacing::Lines, [&] {
                json_.object(Spacing::Lines, [&] { writeTileset(map.legend, content, extras); });
            });
            json_.key("layers").array(Spacing::Lines, [&] {
                layer("tilelayer", content.ofPieces, [&] { writeTileNumbers(map); });
                for (const MarkerLayer& each : content.layers)
                    layer("objectgroup", each.attributes, [&] { writeMarkers(each.markers); });
            });
        });
    }

private:
    using Spacing = JsonWriter::Spacing;

    void members(const Attributes& attributes) {
        for (const auto& [key, value] : attributes)
            std::visit([&json = json_.key(key)](const auto& held) { json.value(held); }, value);
    }

    void object(const Attributes& attributes, const std::function<void()>& writeMore = [] {}) {
        json_.object(Spacing::Inline, [&] {
            members(attributes);
            writeMore();
        });
    }

    void property(const QString& name, const QString& value) {
        json_.key("properties").array(Spacing::Inline, [&] {
            object({{"name", name}, {"type", "string"}, {"value", value}});
        });
    }

    void layer(const char* type, const Attributes& attributes, const std::function<void()>& writeContent) {
        object(attributes, [&] {
            members({{"type", type}, {"x", 0}, {"y", 0}, {"opacity", 1}});
            json_.member("visible", true);
            writeContent();
        });
    }

    void writeTileset(const Legend& legend, const Content& content, const TiledExtras& extras) {
        members(content.ofTileset);
        members({{"tilecount", content.tileCount},
                 {"columns", content.tilesAcross},
                 {"image", extras.picture.isEmpty() ? "dunzou-pieces.png" : extras.picture},
                 {"imagewidth", content.picture.width()},
                 {"imageheight", content.picture.height()},
                 {"margin", 0},
                 {"spacing", 0}});
        property(pictureProperty, checksumOf(extras.pictures.sheet));
        json_.key("tiles").array(Spacing::Lines, [&] {
            for (int id = 0; const Symbol symbol : legend.symbols())
                object({{"id", id++}, {"type", classOf(legend, symbol)}},
                       [&] { property("symbol", QChar(symbol)); });
        });
    }

    void writeTileNumbers(const Level& map) {
        std::array<int, 128> numbers{};
        for (int number = 0; const Symbol symbol : map.legend.symbols())
            numbers[static_cast<unsigned char>(symbol)] = ++number;
        json_.key("data").array(Spacing::Tight, [&] {
            for (int row = 0; row < map.cells.rows(); ++row) {
                json_.breakLine();
                for (const Symbol symbol : map.cells.row(row))
                    json_.value(numbers[static_cast<unsigned char>(symbol)]);
            }
        });
    }

    void writeMarkers(const std::vector<Marker>& markers) {
        json_.member("draworder", "topdown");
        json_.key("objects").array(Spacing::Lines, [&] {
            for (const Marker& marker : markers)
                object(marker.attributes, [&] {
                    if (!marker.symbol.isEmpty())
                        property("symbol", marker.symbol);
                    writeShape(marker.line);
                });
        });
    }

    void writeShape(const std::vector<QPoint>& line) {
        json_.member("rotation", 0);
        json_.member("visible", true);
        if (line.empty())
            return;
        json_.key("polyline").array(Spacing::Inline, [&] {
            for (const QPoint point : line)
                object({{"x", point.x()}, {"y", point.y()}});
        });
    }

    JsonWriter json_;
};

} // namespace

Size tileSheetSize(const Legend& legend) {
    const auto pieces = static_cast<int>(legend.pieces().size());
    return {(pieces + tilesInRow - 1) / tilesInRow, std::min(pieces, tilesInRow)};
}

QByteArray checksumOf(const QByteArray& picture) {
    return QCryptographicHash::hash(picture, QCryptographicHash::Sha256).toHex();
}

void writeTmx(const Level& map, const TiledExtras& extras, std::string& out) {
    QByteArray bytes;
    TmxWriter(bytes).write(map, extras);
    out.append(bytes.constData(), bytes.size());
}

void writeTmj(const Level& map, const TiledExtras& extras, std::string& out) {
    TextSink sink([&](std::string_view block) { out += block; });
    TmjWriter(sink).write(map, extras);
    (sink << "\n").flush();
}

} // namespace dunzou
