#pragma once

#include "solver/formats/format.h"
#include "solver/formats/map_file.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace dunzou::ui {

/// Enough about a file on disk to tell that someone else has changed it.
struct DiskStamp {
    qint64 size = -1; ///< -1 if there is no such file.
    qint64 modified = 0;

    [[nodiscard]] static DiskStamp of(const QString& path);
    [[nodiscard]] bool exists() const { return size >= 0; }
    friend bool operator==(DiskStamp, DiskStamp) = default;
};

/// Where a document came from, and so how Save writes it.
struct Origin {
    QString path;  ///< Empty until it is saved.
    QString title; ///< What to call it while there is no path.
    Format format = dunzouFormat();
    Layout layout;
    bool textSkipped = false;
    DiskStamp stamp; ///< As we last read or wrote it.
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
    [[nodiscard]] bool differsOnDisk() const;

signals:
    void originChanged();
    /// Once for each change, when the writer has paused. The change may be our own, or undo an earlier one.
    void changedOnDisk();

private:
    void watch();
    void check();

    Origin origin_;
    DiskStamp reported_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace dunzou::ui
