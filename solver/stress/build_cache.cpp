#include "solver/stress/build_cache.h"

#include "solver/stress/source.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QStandardPaths>

namespace dunzou {
namespace {

/// A folder's time is that of its last use.
void touch(const QDir& folder) {
    QFile mark(folder.filePath("used"));
    mark.remove();
    std::ignore = mark.open(QIODevice::WriteOnly);
}

/// A recent build may be running in another process, so it stays however many there are.
void evictOldest(const QDir& cache) {
    constexpr int buildsKept = 20;
    const QDateTime anHourAgo = QDateTime::currentDateTimeUtc().addSecs(-3600);
    for (const QFileInfo& build :
         cache.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time).mid(buildsKept)) {
        if (build.lastModified() < anHourAgo)
            QDir(build.filePath()).removeRecursively();
    }
}

} // namespace

CachedBuild::CachedBuild(const QByteArray& key, const std::function<bool(const QDir& folder)>& build) {
    const QDir cache(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                     "/dunzou/builds");
    folder_.setPath(
        cache.filePath(QCryptographicHash::hash(key, QCryptographicHash::Sha256).toHex().left(32)));
    if (folder_.exists()) {
        touch(folder_);
        return;
    }
    cache.mkpath(".");
    uncached_ = std::make_shared<QTemporaryDir>(cache.filePath("new-XXXXXX"));
    if (!uncached_->isValid())
        uncached_ = std::make_shared<QTemporaryDir>();
    if (!uncached_->isValid())
        throw CannotRun{uncached_->errorString(), {}};
    const bool mayBeKept = build(uncached_->path());
    // Renaming is one step, so nobody sees half a build.
    if (mayBeKept && QDir().rename(uncached_->path(), folder_.path()))
        evictOldest(cache);
    else
        folder_.setPath(uncached_->path());
}

} // namespace dunzou
