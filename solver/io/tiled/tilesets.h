#pragma once

#include "solver/io/tiled/element.h"
#include "solver/io/tiled/tiled_map.h"

#include <QSet>

namespace dunzou {

/// Reads tilesets, and whatever else a map refers to. It follows only plain files on this computer, reads
/// each once, and notes those that it cannot have.
class TiledFiles {
public:
    struct Linked {
        Element root;
        QString path;   ///< Empty if the file was not found.
        QString folder; ///< From which its own references count.
        QString fault;  ///< Why it cannot be read; empty if it can.
    };

    explicit TiledFiles(Reading& reading) : reading_(reading) {}

    /// The image of a tileset, a tile or a layer.
    [[nodiscard]] TiledImage imageOf(const Element& owner, const QString& folder);
    /// From the map's entry for it, which holds it or refers to it.
    [[nodiscard]] Tileset tilesetOf(const Element& entry, const QString& folder);
    /// Reads an object with its template, which it also returns; null if there is none or it cannot be read.
    [[nodiscard]] std::pair<TiledObject, const Linked*> objectOf(const Element& element,
                                                                 const QString& folder, CellBudget& budget);
    [[nodiscard]] const Linked& follow(const QString& reference, const QString& folder, Place place);

private:
    /// Empty unless it is a plain, local file. That is listed among the map's linked files, and so is one
    /// that is missing.
    [[nodiscard]] QString resolve(const QString& reference, const QString& folder);
    void readTile(const Element& entry, const QString& folder, TiledTile& tile);
    void readTileset(const Element& element, const QString& folder, Tileset& tileset);
    void note(const QString& reference, Place place, const QString& message);

    Reading& reading_;
    std::map<QString, Linked> files_;
    QSet<QString> listed_;
    CellBudget colliderBudget_;
    QStringList noted_;
    std::int64_t bytesLeft_ = std::int64_t{64} << 20;
    std::optional<Place> referrer_; ///< In the map, while another file is being read.
};

} // namespace dunzou
