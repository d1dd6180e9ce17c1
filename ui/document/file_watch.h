#pragma once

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

/// Follows a path, also when its file is replaced, or goes and comes back.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// `known` is the state that counts as unchanged. An empty path ends the watch.
    void follow(const QString& path, DiskStamp known);
    [[nodiscard]] bool differs() const { return !path_.isEmpty() && DiskStamp::of(path_) != known_; }

signals:
    /// Once for each change, when the writer has paused.
    void changed();

private:
    void watch();
    void check();

    QString path_;
    DiskStamp known_;
    DiskStamp reported_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace dunzou::ui
