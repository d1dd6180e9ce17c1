#pragma once

#include <QDateTime>
#include <QFileInfo>

#include <map>

namespace dunzou {

/// Enough about a file on disk to tell that someone else has changed it.
struct DiskStamp {
    qint64 size = -1; ///< -1 if there is no such file.
    qint64 modified = 0;

    [[nodiscard]] static DiskStamp of(const QString& path) {
        const QFileInfo info(path);
        return info.exists() ? DiskStamp{info.size(), info.lastModified().toMSecsSinceEpoch()} : DiskStamp{};
    }

    /// It differs from that of any file, and of none.
    [[nodiscard]] static DiskStamp neverRead() { return {-1, -1}; }

    friend bool operator==(DiskStamp, DiskStamp) = default;
};

/// By path.
using DiskStamps = std::map<QString, DiskStamp>;

/// False for what a file may refer to but is never opened: an address, a share on another computer, or one of
/// Qt's resources.
[[nodiscard]] bool isLocalReference(const QString& reference);

/// The folder that a file's references count from, with no symbolic link in its path. For a stream it is the
/// current one.
[[nodiscard]] QString folderOf(const QString& path);

} // namespace dunzou
