#pragma once

#include "solver/io/foreign/tile_numbers.h"
#include "solver/io/formats/reading.h"

#include <QRect>
#include <QStringList>

/// A map of the Tiled editor, by its format reference: what bears on a route, and what it takes to draw it.
namespace dunzou {

struct TiledProperty {
    QString type; ///< Empty for a string, and in files too old to have types.
    QString value;

    friend bool operator==(const TiledProperty&, const TiledProperty&) = default;
};

/// What a designer has said about a tile, an object or a layer.
struct TiledLabel {
    /// Takes the class and each property that it lacks from `source`.
    void inheritFrom(const TiledLabel& source);
    /// Empty if there is no such property.
    [[nodiscard]] QString valueOf(const QString& name) const;

    QString kind;                                ///< Its `class`, or `type` as some versions call it.
    std::map<QString, TiledProperty> properties; ///< By name, in small letters.

    friend bool operator==(const TiledLabel&, const TiledLabel&) = default;
};

/// Both are empty if there is none, or it was not found.
struct TiledImage {
    QString path;
    QByteArray embedded;
    QString transparentColour;
};

struct TiledObject {
    enum class Shape { Area, Polygon, Line, Text };

    Place place;
    QString name;
    TiledLabel label;
    bool isVisible = true;
    std::uint32_t tile = 0;
    Shape shape = Shape::Area;
    QPointF anchor;
    double degrees = 0;           ///< Clockwise about the anchor.
    QRectF box;                   ///< From the anchor, unturned; likewise the outline.
    std::vector<QPointF> outline; ///< Empty if it is the box.
    QString missingTemplate;      ///< The name of its template's file, if that cannot be read.
    QString fault;                ///< Why it cannot.
};

struct TiledTile {
    TiledLabel label;
    std::vector<TiledObject> colliders; ///< In the pixels of its picture.
    QString fault;                      ///< Why the template of one of them cannot be read.
    QStringList terrains;               ///< One for each corner or edge that has one.
    TiledImage image;                   ///< In a tileset that is a collection of images.
    QRect part;                         ///< Of that image; null for all of it.
    QSize size;                         ///< Of its own picture, if it has one and the file tells.
};

struct Tileset {
    std::uint32_t firstTile = 1;
    QString name;
    QString path;                ///< Of its own file, if it has one.
    QString fault;               ///< Why that file cannot be read.
    std::uint32_t tileCount = 0; ///< 0 if the file does not tell.
    bool fitsGrid = false;       ///< In a tile layer, its pictures are scaled to the cells.
    QSize tileSize;
    int margin = 0;
    int spacing = 0;
    QPoint offset;
    QString alignment; ///< Where on its picture an object is anchored.
    TiledImage image;
    std::map<std::uint32_t, TiledTile> tiles; ///< Only those with something to say.
};

struct TiledLayer {
    enum class Kind { Tiles, Objects, Image };
    struct Chunk {
        QPoint corner;
        Grid<std::uint32_t> tiles;
    };

    Kind kind = Kind::Tiles;
    Place place;
    QStringList path; ///< Its groups' names, and then its own. The next three take the groups' into account.
    bool isVisible = true;
    double opacity = 1;
    QPointF offset;
    TiledLabel label;
    std::vector<Chunk> chunks;
    std::vector<TiledObject> objects;
    TiledImage image;
};

struct TiledMap {
    /// Null if no tileset has the tile.
    [[nodiscard]] const Tileset* tilesetOf(std::uint32_t tile) const;
    /// Null if its tileset says nothing about it.
    [[nodiscard]] const TiledTile* detailsOf(std::uint32_t tile) const;
    /// The size of the tile's picture, in pixels.
    [[nodiscard]] QSizeF pictureSizeOf(std::uint32_t tile) const;
    /// From the pixels in which the map is drawn to cells, in the file's coordinates.
    [[nodiscard]] QPointF cellsOf(QPointF pixels) const;
    /// By how many whole cells the layer's offset moves its tiles.
    [[nodiscard]] QPoint shiftOf(const TiledLayer& layer) const { return cellsOf(layer.offset).toPoint(); }

    bool isIsometric = false;
    QRect bounds; ///< In cells. Those of an infinite map are as tight as its tiles allow.
    QSize tileSize;
    QString backgroundColour;
    TiledLabel label;
    std::vector<Tileset> tilesets;  ///< By first tile.
    std::vector<TiledLayer> layers; ///< From the bottom up.
};

/// Reads TMX or TMJ that opens at `start`, or throws a Diagnostic. Labels are resolved as in Tiled: an
/// object's own properties come first, then its template's, its tile's, and the defaults of its class. A
/// linked file that cannot be read is a note, and a fault of whatever needs it.
[[nodiscard]] TiledMap readTiledMap(std::string_view text, std::size_t start, Reading& reading);

} // namespace dunzou
