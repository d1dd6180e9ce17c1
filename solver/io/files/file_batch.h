#pragma once

#include <QFileDevice>
#include <QStringList>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace dunzou {

/// Thrown when a file cannot be written, or must not be.
struct WriteError {
    QString path;
    QString cause;

    /// "PATH: cannot be written: CAUSE".
    [[nodiscard]] QString message() const;
};

/// Writes several files so that all of them appear, or none.
///
/// Each file is first written under a temporary name in its own folder, and `commit` renames them. Ctrl+C is
/// held back while a batch lives, and takes effect once the batch has been committed or cleared away.
class FileBatch {
public:
    FileBatch();
    FileBatch(const FileBatch&) = delete;
    FileBatch& operator=(const FileBatch&) = delete;
    /// Removes everything that was not committed.
    ~FileBatch();

    /// Makes the folder and its parents. Throws WriteError.
    void addFolder(const QString& path);
    /// Throws WriteError, or Cancelled after Ctrl+C.
    void add(const QString& path, std::string_view bytes);
    /// Puts the files in place, in the order in which they were added. Throws WriteError after undoing that.
    void commit();

private:
    class InterruptDelay;
    struct StagedFile {
        QString path;   ///< As the caller spelled it.
        QString target; ///< With symbolic links followed.
        QString temporary;
        QString backup; ///< Of the file that it replaces, until the last file is in place.
    };

    void rollBack(std::size_t renamed);

    std::unique_ptr<InterruptDelay> interruptDelay_;
    std::vector<StagedFile> files_;
    QStringList newFolders_; ///< The deepest first.
};

/// True for a pipe, a device, or a name such as /dev/stdout. These are written into, never replaced.
[[nodiscard]] bool isStream(const QString& path);

/// Writes to a file that was opened unbuffered. On failure, the file's `errorString` names the cause.
[[nodiscard]] bool writeAll(QFileDevice& file, std::string_view bytes);

/// Replaces one file in one step, or writes into a stream. Returns the cause of a failure, after which the
/// old file is whole. It protects no file, so a path from the user goes through `Destination` instead.
[[nodiscard]] std::optional<QString> writeAtomically(const QString& path, std::string_view bytes);

} // namespace dunzou
