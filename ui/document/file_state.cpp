#include "ui/document/file_state.h"

#include <QDateTime>
#include <QFileInfo>

namespace dunzou::ui {

using namespace std::chrono_literals;

DiskStamp DiskStamp::of(const QString& path) {
    const QFileInfo info(path);
    return info.exists() ? DiskStamp{info.size(), info.lastModified().toMSecsSinceEpoch()} : DiskStamp{};
}

FileState::FileState() {
    settling_.setSingleShot(true);
    settling_.setInterval(200ms);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!settling_.isActive())
            settling_.start();
    });
    connect(&settling_, &QTimer::timeout, this, &FileState::check);
}

void FileState::setOrigin(Origin origin) {
    origin_ = std::move(origin);
    reported_ = origin_.stamp;
    watch();
    emit originChanged();
}

QString FileState::displayName() const {
    if (!origin_.path.isEmpty())
        return QFileInfo(origin_.path).fileName();
    return origin_.title.isEmpty() ? tr("Untitled") : origin_.title;
}

bool FileState::differsOnDisk() const {
    return !origin_.path.isEmpty() && DiskStamp::of(origin_.path) != origin_.stamp;
}

void FileState::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    // The folder too, because a file that is replaced or comes back is a new one to the watcher. A missing
    // file is polled for, since its folder may be gone too.
    if (QFileInfo::exists(origin_.path))
        watcher_.addPaths({origin_.path, QFileInfo(origin_.path).absolutePath()});
    else if (!origin_.path.isEmpty())
        settling_.start();
}

void FileState::check() {
    if (origin_.path.isEmpty())
        return;
    watch();
    const DiskStamp now = DiskStamp::of(origin_.path);
    if (std::exchange(reported_, now) != now)
        emit changedOnDisk();
}

} // namespace dunzou::ui
