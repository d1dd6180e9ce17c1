#include "solver/tiled/tilesets.h"

#include "solver/formats/decoding.h"
#include "solver/text/text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QScopeGuard>

namespace dunzou {
namespace {

constexpr int largestPixels = 1 << 16;

int pixels(const Element& element, const char* key, int least = 0) {
    return static_cast<int>(element.integer(key, least, largestPixels, 0));
}

std::uint32_t tileId(const Element& element, const char* key) {
    return static_cast<std::uint32_t>(element.integer(key, 0, tileBits, std::nullopt));
}

bool hasArea(const Element& shape) {
    return shape.child("polygon") != nullptr || (shape.number("width") > 0 && shape.number("height") > 0);
}

void readTerrains(const Element& set, Tileset& tileset) {
    QStringList names;
    set.forEach("wangcolor", [&](const Element& colour) { names << colour.string("name"); });
    set.forEach("wangtile", [&](const Element& tile) {
        for (const QString& number : tile.string("wangid").split(',').mid(0, 8)) {
            if (number.toInt() >= 1 && number.toInt() <= names.size())
                tileset.tiles[tileId(tile, "tileid")].terrains << names[number.toInt() - 1];
        }
    });
}

} // namespace

TiledLabel labelOf(const Element& element) {
    // The `type` of a layer or a map in JSON is no class.
    const bool typeIsClass = element.name == "tile" || element.name == "object";
    TiledLabel label{element.string("class").isEmpty() && typeIsClass ? element.string("type")
                                                                      : element.string("class")};
    element.forEach("property", [&](const Element& property) {
        const QString value = property.string("value");
        label.properties[property.string("name").toLower()] =
            value.isEmpty() ? QString::fromStdString(property.text).trimmed() : value;
    });
    return label;
}

QString TiledFiles::resolve(const QString& reference, const QString& folder) {
    // An address, a share on another computer, or one of Qt's resources.
    static const QRegularExpression elsewhere(R"(^([A-Za-z][\w+.-]+:|:|[/\\]{2}))");
    if (folder.isEmpty() || reference.contains(elsewhere))
        return {};
    const QFileInfo file(QDir(folder), QString(reference).replace('\\', '/'));
    return file.isFile() ? file.canonicalFilePath() : QString();
}

void TiledFiles::note(const QString& reference, Place place, const QString& message) {
    constexpr qsizetype mostNotes = 5;
    if (noted_.size() < mostNotes && !noted_.contains(reference)) {
        noted_ << reference;
        reading_.file().notes.push_back({referrer_.value_or(place), message});
    }
}

const TiledFiles::Linked* TiledFiles::follow(const QString& reference, const QString& folder, Place place) {
    const QString path = resolve(reference, folder);
    if (path.isEmpty()) {
        note(reference, place, Text::tr("%1 was not found among the local files").arg(reference));
        return nullptr;
    }
    const auto [entry, isNew] = files_.try_emplace(path);
    try {
        QFile file(path);
        if (isNew && !file.open(QIODevice::ReadOnly))
            throw Diagnostic{{}, Text::tr("cannot be read: %1").arg(file.errorString())};
        if (isNew && file.size() > bytesLeft_)
            throw Diagnostic{{}, Text::tr("it is too large")};
        if (isNew) {
            bytesLeft_ -= file.size();
            std::string text = asUtf8(file.read(file.size()).toStdString());
            std::erase(text, '\r');
            const std::size_t start = std::min(text.find_first_not_of(" \t\n"), text.size());
            entry->second = {parseTiled(text, start, reading_.options().stop), QFileInfo(path).path()};
        }
    } catch (const Diagnostic& error) {
        note(reference, place, error.located(reference));
    }
    return entry->second ? &*entry->second : nullptr;
}

TiledImage TiledFiles::imageOf(const Element& owner, const QString& folder) {
    const Element* image = owner.child("image");
    const QString reference = image != nullptr ? image->string("source") : owner.string("image");
    TiledImage found{.transparentColour =
                         image != nullptr ? image->string("trans") : owner.string("transparentcolor")};
    if (image != nullptr && image->child("data") != nullptr) {
        found.embedded = QByteArray::fromBase64(QByteArray::fromStdString(image->child("data")->text));
    } else if (!reference.isEmpty()) {
        found.path = resolve(reference, folder);
        if (found.path.isEmpty())
            note(reference, owner.place, Text::tr("%1 was not found among the local files").arg(reference));
    }
    return found;
}

void TiledFiles::readTileset(const Element& element, const QString& folder, Tileset& tileset) {
    tileset.tileSize = {pixels(element, "tilewidth"), pixels(element, "tileheight")};
    tileset.margin = pixels(element, "margin");
    tileset.spacing = pixels(element, "spacing");
    tileset.alignment = element.string("objectalignment");
    if (const Element* offset = element.child("tileoffset"))
        tileset.offset = {pixels(*offset, "x", -largestPixels), pixels(*offset, "y", -largestPixels)};
    tileset.image = imageOf(element, folder);
    element.forEach("tile", [&](const Element& entry) {
        // Old JSON has two entries for a tile, so they add up.
        TiledTile& tile = tileset.tiles[tileId(entry, "id")];
        TiledLabel label = labelOf(entry);
        tile.label.kind += label.kind;
        tile.label.properties.merge(label.properties);
        if (const Element* shapes = entry.child("objectgroup"))
            shapes->forEach("object",
                            [&](const Element& shape) { tile.hasCollisionShape |= hasArea(shape); });
        if (entry.child("image") != nullptr || !entry.string("image").isEmpty()) {
            tile.image = imageOf(entry, folder);
            tile.part = {pixels(entry, "x"), pixels(entry, "y"), pixels(entry, "width"),
                         pixels(entry, "height")};
        }
    });
    element.forEach("wangset", [&](const Element& set) { readTerrains(set, tileset); });
}

Tileset TiledFiles::tilesetOf(const Element& entry, const QString& folder) {
    const QString reference = entry.string("source");
    Tileset tileset{.firstTile = static_cast<std::uint32_t>(entry.integer("firstgid", 1, tileBits, 1)),
                    .name =
                        reference.isEmpty() ? entry.string("name") : QFileInfo(reference).completeBaseName()};
    if (reference.isEmpty()) {
        readTileset(entry, folder, tileset);
    } else if (const Linked* linked = follow(reference, folder, entry.place)) {
        tileset.path = resolve(reference, folder);
        referrer_ = entry.place;
        const QScopeGuard back([this] { referrer_.reset(); });
        try {
            readTileset(linked->root, linked->folder, tileset);
        } catch (const Diagnostic& error) {
            note(reference, entry.place, error.located(reference));
        }
    }
    return tileset;
}

} // namespace dunzou
