#pragma once

#include "solver/io/formats/format.h"
#include "solver/io/formats/map_file.h"
#include "ui/document/file_watch.h"

namespace dunzou::ui {

/// Where a document came from, and so how Save writes it.
struct Origin {
    QString path;  ///< Empty until it is saved.
    QString title; ///< What to call it while there is no path.
    Format format = dunzouFormat();
    Layout layout;
    bool textSkipped = false;
    DiskStamp stamp; ///< As we last read or wrote it.

    bool isForeign = false; ///< The file is another program's, whose symbols have to be given their meanings.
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

    [[nodiscard]] bool differsOnDisk() const { return watch_.differs(); }

    /// What the document was read from, and no export may replace: its own file, and those of its Tiled maps.
    [[nodiscard]] QStringList inputs() const;
    void setLinkedFiles(QStringList paths) { linkedFiles_ = std::move(paths); }

signals:
    void originChanged();
    /// Once for each change, when the writer has paused. The change may be our own, or undo an earlier one.
    void changedOnDisk();

private:
    Origin origin_;
    FileWatch watch_;
    QStringList linkedFiles_;
};

} // namespace dunzou::ui
