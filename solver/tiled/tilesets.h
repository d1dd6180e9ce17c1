#pragma once

#include "solver/tiled/element.h"
#include "solver/tiled/tiled_map.h"

namespace dunzou {

[[nodiscard]] TiledLabel labelOf(const Element& element);

/// Reads tilesets, and whatever else a map refers to. It follows only plain files on this computer, reads
/// each once, and notes those that it cannot have.
class TiledFiles {
public:
    /// A file's content, and the folder from which its own references count.
    struct Linked {
        Element root;
        QString folder;
    };

    explicit TiledFiles(Reading& reading) : reading_(reading) {}

    /// The image of a tileset, a tile or a layer.
    [[nodiscard]] TiledImage imageOf(const Element& owner, const QString& folder);
    /// From the map's entry for it, which holds it or refers to it.
    [[nodiscard]] Tileset tilesetOf(const Element& entry, const QString& folder);
    /// Null if it cannot be read.
    [[nodiscard]] const Linked* follow(const QString& reference, const QString& folder, Place place);
    /// Empty unless it is a plain, local file.
    [[nodiscard]] static QString resolve(const QString& reference, const QString& folder);

private:
    void readTileset(const Element& element, const QString& folder, Tileset& tileset);
    void note(const QString& reference, Place place, const QString& message);

    Reading& reading_;
    std::map<QString, std::optional<Linked>> files_;
    QStringList noted_;
    std::int64_t bytesLeft_ = std::int64_t{64} << 20;
    std::optional<Place> referrer_; ///< In the map, while another file is being read.
};

} // namespace dunzou
