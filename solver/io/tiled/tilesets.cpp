#include "solver/io/tiled/tilesets.h"

#include "solver/io/formats/decoding.h"
#include "solver/io/tiled/objects.h"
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

bool hasArea(const TiledObject& collider) {
    return collider.shape == TiledObject::Shape::Area &&
           (!collider.outline.empty() || !collider.box.isEmpty());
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

QString TiledFiles::resolve(const QString& reference, const QString& folder) {
    if (folder.isEmpty() || !isLocalReference(reference))
        return {};
    const QFileInfo file(QDir(folder), QString(reference).replace('\\', '/'));
    const QString path = file.exists() ? file.canonicalFilePath() : QDir::cleanPath(file.absoluteFilePath());
    if ((file.isFile() || !file.exists()) && !listed_.contains(path))
        reading_.file().layout.linkedFiles << *listed_.insert(path);
    return file.isFile() ? path : QString();
}

void TiledFiles::note(const QString& reference, Place place, const QString& message) {
    constexpr qsizetype mostNotes = 5;
    if (noted_.size() < mostNotes && !noted_.contains(reference)) {
        noted_ << reference;
        reading_.file().notes.push_back({referrer_.value_or(place), message});
    }
}

const TiledFiles::Linked& TiledFiles::follow(const QString& reference, const QString& folder, Place place) {
    const QString path = resolve(reference, folder);
    const auto [entry, isNew] = files_.try_emplace(path.isEmpty() ? '\n' + reference : path);
    Linked& linked = entry->second;
    if (!isNew)
        return linked;
    linked = {.path = path, .folder = QFileInfo(path).path()};
    try {
        QFile file(path);
        if (path.isEmpty()) {
            linked.fault = Text::tr("%1 was not found among the local files").arg(reference);
        } else if (!file.open(QIODevice::ReadOnly)) {
            throw Diagnostic{{}, Text::tr("cannot be read: %1").arg(file.errorString())};
        } else if (file.size() > bytesLeft_) {
            throw Diagnostic{{}, Text::tr("it is too large")};
        } else {
            bytesLeft_ -= file.size();
            const std::string bytes = file.read(file.size()).toStdString();
            ScratchReading scratch;
            const DecodedText decoded(bytes, scratch.reading);
            scratch.reading.requireUtf8();
            const std::string_view text = decoded.view();
            const std::size_t start = std::min(text.find_first_not_of(" \t\n"), text.size());
            linked.root = parseTiled(text, start, reading_.options().stop);
        }
    } catch (const Diagnostic& error) {
        linked.fault = error.located(reference);
    }
    if (!linked.fault.isEmpty())
        note(reference, place, linked.fault);
    return linked;
}

std::pair<TiledObject, const TiledFiles::Linked*>
TiledFiles::objectOf(const Element& element, const QString& folder, CellBudget& budget) {
    const QString reference = element.string("template");
    const Linked* linked = reference.isEmpty() ? nullptr : &follow(reference, folder, element.place);
    const Element* pattern = linked != nullptr ? linked->root.child("object") : nullptr;
    TiledObject object = readObject(element, pattern, budget);
    if (linked != nullptr && pattern == nullptr) {
        object.missingTemplate = QFileInfo(reference).fileName();
        object.fault =
            linked->fault.isEmpty() ? Text::tr("%1 is not a template").arg(reference) : linked->fault;
    }
    return {std::move(object), pattern != nullptr ? linked : nullptr};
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

void TiledFiles::readTile(const Element& entry, const QString& folder, TiledTile& tile) {
    // Old JSON has two entries for a tile, so they add up.
    tile.label.inheritFrom(labelOf(entry));
    if (const Element* shapes = entry.child("objectgroup")) {
        shapes->forEach("object", [&](const Element& shape) {
            TiledObject collider = objectOf(shape, folder, colliderBudget_).first;
            if (!collider.fault.isEmpty())
                tile.fault = collider.fault;
            else if (hasArea(collider))
                tile.colliders.push_back(std::move(collider));
        });
    }
    const Element* image = entry.child("image");
    if (image == nullptr && entry.string("image").isEmpty())
        return;
    tile.image = imageOf(entry, folder);
    tile.part = {pixels(entry, "x"), pixels(entry, "y"), pixels(entry, "width"), pixels(entry, "height")};
    tile.size = !tile.part.isEmpty() ? tile.part.size()
                : image != nullptr   ? QSize(pixels(*image, "width"), pixels(*image, "height"))
                                     : QSize(pixels(entry, "imagewidth"), pixels(entry, "imageheight"));
}

void TiledFiles::readTileset(const Element& element, const QString& folder, Tileset& tileset) {
    tileset.tileSize = {pixels(element, "tilewidth"), pixels(element, "tileheight")};
    tileset.margin = pixels(element, "margin");
    tileset.spacing = pixels(element, "spacing");
    tileset.alignment = element.string("objectalignment");
    if (const Element* offset = element.child("tileoffset"))
        tileset.offset = {pixels(*offset, "x", -largestPixels), pixels(*offset, "y", -largestPixels)};
    tileset.image = imageOf(element, folder);
    tileset.tileCount = static_cast<std::uint32_t>(element.integer("tilecount", 0, tileBits, 0));
    tileset.fitsGrid = element.string("tilerendersize") == "grid";
    element.forEach(
        "tile", [&](const Element& entry) { readTile(entry, folder, tileset.tiles[tileId(entry, "id")]); });
    element.forEach("wangset", [&](const Element& set) { readTerrains(set, tileset); });
}

Tileset TiledFiles::tilesetOf(const Element& entry, const QString& folder) {
    const QString reference = entry.string("source");
    Tileset tileset{.firstTile = static_cast<std::uint32_t>(entry.integer("firstgid", 1, tileBits, 1)),
                    .name =
                        reference.isEmpty() ? entry.string("name") : QFileInfo(reference).completeBaseName()};
    if (reference.isEmpty()) {
        readTileset(entry, folder, tileset);
        return tileset;
    }

    const Linked& linked = follow(reference, folder, entry.place);
    tileset.path = linked.path;
    tileset.fault = linked.fault;
    if (!tileset.fault.isEmpty())
        return tileset;
    referrer_ = entry.place;
    const QScopeGuard back([this] { referrer_.reset(); });
    try {
        if (linked.root.name != "tileset")
            throw Diagnostic{{}, Text::tr("it is not a tileset")};
        readTileset(linked.root, linked.folder, tileset);
    } catch (const Diagnostic& error) {
        tileset.fault = error.located(reference);
        note(reference, entry.place, tileset.fault);
    }
    return tileset;
}

} // namespace dunzou
