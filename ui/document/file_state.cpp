#include "ui/document/file_state.h"

#include "solver/io/foreign/import.h"
#include "solver/io/tiled/tiled_map.h"

#include <QFileInfo>

namespace dunzou::ui {

FileState::FileState() {
    connect(&watch_, &FileWatch::changed, this, &FileState::changedOnDisk);
}

void FileState::setOrigin(Origin origin) {
    origin_ = std::move(origin);
    watch_.follow(origin_.path, origin_.stamp);
    watchTilesets();
    emit originChanged();
}

void FileState::watchTilesets() {
    constexpr std::size_t mostWatched = 8;
    tilesetWatches_.clear();
    if (!origin_.isForeign() || !origin_.layout.import->source->tiled)
        return;
    for (const Tileset& tileset : origin_.layout.import->source->tiled->tilesets) {
        if (tileset.path.isEmpty() || tilesetWatches_.size() == mostWatched)
            continue;
        FileWatch& watch = tilesetWatches_.emplace_back();
        watch.follow(tileset.path, DiskStamp::of(tileset.path));
        // Later, because reloading ends this very watch.
        connect(&watch, &FileWatch::changed, this, &FileState::changedOnDisk, Qt::QueuedConnection);
    }
}

QString FileState::displayName() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).fileName();
    return origin_.title.isEmpty() ? tr("Untitled") : origin_.title;
}

bool FileState::differsOnDisk() const {
    return watch_.differs() || std::ranges::any_of(tilesetWatches_, &FileWatch::differs);
}

} // namespace dunzou::ui
