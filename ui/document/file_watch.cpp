#include "ui/document/file_watch.h"

#include <QDateTime>
#include <QFileInfo>

namespace dunzou::ui {

using namespace std::chrono_literals;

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

void FileWatch::follow(DiskStamps known) {
    known.erase(QString());
    reported_ = known_ = std::move(known);
    watch();
}

bool FileWatch::differs() const {
    return std::ranges::any_of(known_,
                               [](const auto& file) { return DiskStamp::of(file.first) != file.second; });
}

void FileWatch::watch() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    // The folder too, because a file that is replaced or comes back is a new one to the watcher. A missing
    // folder is polled for.
    QStringList paths;
    for (const auto& [path, stamp] : known_) {
        const QFileInfo file(path);
        if (file.exists())
            paths << path;
        if (QFileInfo::exists(file.absolutePath()))
            paths << file.absolutePath();
        else
            settling_.start();
    }
    paths.removeDuplicates();
    if (!paths.isEmpty())
        watcher_.addPaths(paths);
}

void FileWatch::check() {
    watch();
    DiskStamps now = known_;
    for (auto& [path, stamp] : now)
        stamp = DiskStamp::of(path);
    if (std::exchange(reported_, now) != now)
        emit changed();
}

} // namespace dunzou::ui
