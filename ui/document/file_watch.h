#pragma once

#include "solver/io/formats/local_files.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace dunzou::ui {

/// Follows some paths, also when a file is replaced, or goes and comes back.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// `known` has the states that count as unchanged. An empty path is left out.
    void follow(DiskStamps known);

    [[nodiscard]] bool differs() const;

    /// The states as they were last seen, which takes no look at the disk.
    [[nodiscard]] const DiskStamps& latest() const { return reported_; }

signals:
    /// Once for each change, when the writer has paused.
    void changed();

private:
    void watch();
    void check();

    DiskStamps known_;
    DiskStamps reported_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace dunzou::ui
