#pragma once

#include "solver/io/formats/format.h"
#include "solver/io/formats/map_file.h"
#include "ui/document/file_watch.h"

#include <list>

namespace dunzou::ui {

/// Where a document came from, and so how Save writes it.
struct Origin {
    QString path;  ///< Empty until it is saved.
    QString title; ///< What to call it while there is no path.
    Format format = dunzouFormat();
    Layout layout;
    bool textSkipped = false;
    DiskStamp stamp; ///< As we last read or wrote it.

    /// Whether the file is another program's, whose symbols have to be given their meanings.
    [[nodiscard]] bool isForeign() const { return layout.import != nullptr; }
};

/// The document's origin, and a watch on its file.
class FileState : public QObject {
    Q_OBJECT

public:
    FileState();

    [[nodiscard]] const Origin& origin() const { return origin_; }
    void setOrigin(Origin origin);
    [[nodiscard]] QString displayName() const;
    /// A judge's file holds "cases", and any other "levels".
    [[nodiscard]] bool isForJudge() const { return origin_.format->problem() != nullptr; }
    /// Also if a tileset that it was read with does.
    [[nodiscard]] bool differsOnDisk() const;

signals:
    void originChanged();
    /// Once for each change, when the writer has paused. The change may be our own, or undo an earlier one.
    void changedOnDisk();

private:
    void watchTilesets();

    Origin origin_;
    FileWatch watch_;
    std::list<FileWatch> tilesetWatches_;
};

} // namespace dunzou::ui
