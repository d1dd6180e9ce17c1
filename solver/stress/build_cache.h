#pragma once

#include <QDir>
#include <QTemporaryDir>

#include <functional>
#include <memory>

namespace dunzou {

/// A folder of built files. It comes from the user's cache if it was built before, and goes there if it can.
class CachedBuild {
public:
    /// `key` stands for everything that the result depends on. `build` fills an empty folder or throws, and
    /// returns
    /// whether the result may be kept.
    CachedBuild(const QByteArray& key, const std::function<bool(const QDir& folder)>& build);

    [[nodiscard]] const QDir& folder() const { return folder_; }

private:
    std::shared_ptr<QTemporaryDir> uncached_;
    QDir folder_;
};

} // namespace dunzou
