#include "ui/document/file_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace dunzou::ui {

using namespace std::chrono_literals;

DiskStamp DiskStamp::of(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? DiskStamp{info.size(), info.lastModified().toMSecsSinceEpoch()} : DiskStamp{};
}

FileWatch::FileWatch() {
    settling_.setSingleShot(true);
    settling_.setInterval(200ms);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settling_.isActive())
            settling_.start();
    });
    connect(&settling_, &QTimer::timeout, this, &FileWatch::check);
}

void FileWatch::follow(const QString& path, DiskStamp known) {
    path_ = path;
    reported_ = known_ = known;
    watch();
}

void FileWatch::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    // The folder too, because a file that is replaced or comes back is a new one to the watcher. A missing
    // file is polled for, since its folder may be gone too.
    if (QFileInfo::exists(path_))
        watcher_.addPaths({path_, QFileInfo(path_).absolutePath()});
    else if (!path_.isEmpty())
        settling_.start();
}

void FileWatch::check() {
    if (path_.isEmpty())
        return;
    watch();
    const DiskStamp now = DiskStamp::of(path_);
    if (std::exchange(reported_, now) != now)
        emit changed();
}

} // namespace dunzou::ui
