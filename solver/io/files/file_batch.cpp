#include "solver/io/files/file_batch.h"

#include "solver/rules/cancellation.h"
#include "solver/text/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <map>
#include <mutex>

namespace dunzou {
namespace {

std::atomic<int> pendingSignal = 0;

QString withLinksFollowed(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && file.isSymbolicLink(); ++link)
        file.setFile(file.symLinkTarget());
    return file.absoluteFilePath();
}

QString temporaryNameBeside(const QString& path) {
    return QFileInfo(path).dir().filePath(".dunzou-" + QUuid::createUuid().toString(QUuid::Id128) + ".tmp");
}

/// Unlike Qt's rename, this one replaces an existing file in one step.
std::error_code renameOver(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    return error;
}

} // namespace

/// Records the signals that would end the process, and raises the last of them when no batch is left.
class FileBatch::InterruptDelay {
public:
    InterruptDelay() {
        const std::scoped_lock lock(mutex);
        if (holders++ > 0)
            return;
        for (const int number : {SIGINT, SIGTERM})
            delay(number);
#ifdef Q_OS_UNIX
        delay(SIGHUP);
        // A write past `ulimit -f` then fails with a cause, and does not end the process.
        earlierHandlers[SIGXFSZ] = std::signal(SIGXFSZ, SIG_IGN);
#endif
    }

    InterruptDelay(const InterruptDelay&) = delete;
    InterruptDelay& operator=(const InterruptDelay&) = delete;

    ~InterruptDelay() {
        const std::scoped_lock lock(mutex);
        if (--holders > 0)
            return;
        for (const auto& [number, handler] : earlierHandlers)
            std::signal(number, handler);
        if (const int number = pendingSignal.exchange(0); number != 0)
            std::raise(number);
    }

private:
    static void delay(int number) {
        earlierHandlers[number] = std::signal(number, [](int caught) { pendingSignal = caught; });
        if (earlierHandlers[number] == SIG_IGN)
            std::signal(number, SIG_IGN);
    }

    static inline std::mutex mutex;
    static inline int holders = 0;
    static inline std::map<int, void (*)(int)> earlierHandlers;
};

QString WriteError::message() const {
    return Text::cannotBeWritten(QDir::toNativeSeparators(path), cause);
}

FileBatch::FileBatch() : interruptDelay_(std::make_unique<InterruptDelay>()) {}

FileBatch::~FileBatch() {
    for (const StagedFile& file : files_)
        QFile::remove(file.temporary);
    for (const QString& folder : newFolders_)
        QDir().rmdir(folder);
}

void FileBatch::addFolder(const QString& path) {
    for (QFileInfo folder(QDir(path).absolutePath()); !folder.exists() && folder.path() != folder.filePath();
         folder.setFile(folder.path()))
        newFolders_ << folder.filePath();
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemAbsolutePath(), error);
    if (error)
        throw WriteError{path, QString::fromLocal8Bit(error.message())};
}

void FileBatch::add(const QString& path, std::string_view bytes) {
    const QFileInfo target(withLinksFollowed(path));
    if (!target.dir().exists())
        throw WriteError{
            path, Text::tr("the folder %1 does not exist").arg(QDir::toNativeSeparators(target.path()))};
    if (target.isDir())
        throw WriteError{path, Text::tr("it is a folder")};
    if (target.exists() && !target.isWritable())
        throw WriteError{path, Text::tr("it is read-only")};

    // QSaveFile has the bytes on the disk before it gives the file its name.
    QSaveFile file(temporaryNameBeside(target.filePath()));
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw WriteError{path, file.errorString()};
    if (target.exists())
        file.setPermissions(target.permissions());
    files_.push_back({path, target.filePath(), file.fileName()});
    if (!writeAll(file, bytes) || !file.commit())
        throw WriteError{path, file.errorString()};
    if (pendingSignal != 0)
        throw Cancelled();
}

void FileBatch::commit() {
    for (std::size_t index = 0; index < files_.size(); ++index) {
        StagedFile& file = files_[index];
        std::error_code error;
        // Nothing can fail after the last rename, so that file needs no backup.
        if (index + 1 < files_.size() && QFileInfo::exists(file.target)) {
            file.backup = temporaryNameBeside(file.target);
            error = renameOver(file.target, file.backup);
        }
        if (!error)
            error = renameOver(file.temporary, file.target);
        if (error) {
            rollBack(index);
            throw WriteError{file.path, QString::fromLocal8Bit(error.message())};
        }
    }
    for (const StagedFile& file : std::exchange(files_, {})) {
        if (!file.backup.isEmpty())
            QFile::remove(file.backup);
    }
    newFolders_.clear();
}

void FileBatch::rollBack(std::size_t renamed) {
    for (std::size_t index = 0; index <= renamed; ++index) {
        if (const StagedFile& file = files_[index]; !file.backup.isEmpty())
            std::ignore = renameOver(file.backup, file.target);
        else if (index < renamed)
            QFile::remove(file.target);
    }
}

bool isStream(const QString& path) {
    const QFileInfo file(path);
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    std::error_code unknown;
    return absolute.startsWith("/dev/std") || absolute.startsWith("/dev/fd/") ||
           absolute.startsWith("/proc/") || std::filesystem::is_other(file.filesystemFilePath(), unknown);
}

bool writeAll(QFileDevice& file, std::string_view bytes) {
    // A write that fills the disk succeeds in part, and only the next one is given the cause.
    while (!bytes.empty()) {
        const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        if (written <= 0)
            return false;
        bytes.remove_prefix(written);
    }
    return true;
}

std::optional<QString> writeAtomically(const QString& path, std::string_view bytes) {
    if (isStream(path)) {
        QFile stream(path);
        const auto mode = QFileInfo(path).isFile() ? QIODevice::Append : QIODevice::ExistingOnly;
        const bool isWritten =
            stream.open(QIODevice::WriteOnly | QIODevice::Unbuffered | mode) && writeAll(stream, bytes);
        return isWritten ? std::nullopt : std::optional(stream.errorString());
    }
    try {
        FileBatch batch;
        batch.add(path, bytes);
        batch.commit();
        return std::nullopt;
    } catch (const WriteError& error) {
        return error.cause;
    }
}

} // namespace dunzou
