#include "solver/files/file_io.h"

#include "solver/pictures/plain_pictures.h"
#include "solver/problems/catalogue.h"
#include "solver/text/text.h"
#include "solver/tiled/tiled_format.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>
#include <filesystem>

namespace dunzou {
namespace {

Diagnostic unreadable(const QString& reason) {
    return {{}, Text::tr("cannot be read: %1").arg(reason)};
}

void openForReading(QFile& file, const QString& path) {
    if (path != "-" && QFileInfo(path).isDir())
        throw unreadable(Text::tr("it is a folder"));
    file.setFileName(path);
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == "-" ? file.open(stdin, mode) : file.open(mode)))
        throw unreadable(file.errorString());
    if (file.size() > maxFileBytes)
        throw Diagnostic{{}, fileTooLarge()};
}

QByteArray readRest(QFile& file, const QString& path, const std::stop_token& stop) {
    constexpr qint64 chunkBytes = 1 << 20;
    QByteArray bytes;
    bytes.reserve(file.size() + chunkBytes);
    while (true) {
        throwIfCancelled(stop);
        const qsizetype filled = bytes.size();
        bytes.resize(filled + chunkBytes);
        const qint64 received = file.read(bytes.data() + filled, chunkBytes);
        if (received < 0)
            throw unreadable(file.errorString());
        bytes.resize(filled + received);
        if (bytes.size() > maxFileBytes)
            throw Diagnostic{{}, fileTooLarge()};
        // On Windows, Qt calls it an error to read a pipe that has ended.
        if (received == 0 || (path == "-" && std::feof(stdin) != 0))
            return bytes;
    }
}

/// Flushed by hand, because Qt 6.4 commits a QSaveFile even when the last buffer fails to be written.
bool writeAll(QFileDevice& file, QIODevice::OpenMode mode, std::string_view bytes) {
    return file.open(mode) &&
           file.write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes) && file.flush();
}

/// A pipe or a device, or one of the process's open files, as /dev/stdout is, which may be a plain one.
bool isStream(const QFileInfo& file) {
    const QString path = QDir::cleanPath(file.absoluteFilePath());
    std::error_code unknown;
    return path.startsWith("/dev/std") || path.startsWith("/dev/fd/") || path.startsWith("/proc/") ||
           std::filesystem::is_other(file.filesystemFilePath(), unknown);
}

} // namespace

QByteArray readBytes(const QString& path) {
    QFile file;
    openForReading(file, path);
    return readRest(file, path, {});
}

ReadResult readMapFile(const QString& path, ReadOptions options, Access access) {
    options.folder = QFileInfo(path).absolutePath();
    try {
        QFile file;
        openForReading(file, path);
        const bool mayMap =
            access == Access::Map && !file.isSequential() && file.pos() == 0 && file.size() > 0;
        if (const uchar* mapped = mayMap ? file.map(0, file.size()) : nullptr)
            return readMaps({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(file.size())},
                            options);
        return readMaps(viewOf(readRest(file, path, options.stop)), options);
    } catch (const Diagnostic& error) {
        return {.error = error};
    }
}

const Problem* loadProblem(const QString& path) {
    Problem problem = parseProblem(viewOf(readBytes(path)));
    problem.path = QFileInfo(path).absoluteFilePath();
    return addProblem(std::move(problem));
}

Format formatOrProblemFile(const QString& name) {
    if (const Format format = formatNamed(name))
        return format;
    return name.endsWith(".json", Qt::CaseInsensitive) || QFileInfo(name).isFile() ? loadProblem(name)
                                                                                   : nullptr;
}

QString handleOf(Format format) {
    return format->problem() != nullptr && !format->problem()->path.isEmpty() ? format->problem()->path
                                                                              : format->id();
}

QString locatedNote(const Diagnostic& note, const QString& file) {
    return Diagnostic{note.place, Text::tr("note: %1").arg(note.message)}.located(file);
}

std::optional<QString> writeAtomically(const QString& path, std::string_view bytes) {
    if (const QDir folder = QFileInfo(path).absoluteDir(); !folder.exists())
        return Text::tr("the folder %1 does not exist").arg(QDir::toNativeSeparators(folder.path()));
    if (const QFileInfo target(path); isStream(target)) {
        QFile stream(path);
        const auto mode =
            QIODevice::WriteOnly | (target.isFile() ? QIODevice::Append : QIODevice::ExistingOnly);
        return writeAll(stream, mode, bytes) ? std::nullopt : std::optional(stream.errorString());
    }
    QSaveFile file(path);
    return writeAll(file, QIODevice::WriteOnly, bytes) && file.commit() ? std::nullopt
                                                                        : std::optional(file.errorString());
}

std::optional<QString> writeMapFile(const QString& path, const Cases& cases, Format format, Layout layout) {
    const bool hasPicture = isTiled(format) && !isStream(QFileInfo(path));
    if (hasPicture)
        layout.tiled.picture = QFileInfo(path).fileName() + ".png";
    const std::string text = writeMaps(cases, format, layout);
    if (std::ssize(text) > maxFileBytes)
        return fileTooLarge();
    // The picture comes first, so that a Tiled that watches the map finds it.
    const QByteArray& sheet = layout.tiled.sheet;
    if (hasPicture) {
        if (auto error = writeAtomically(
                path + ".png", viewOf(sheet.isEmpty() ? plainTileSheet(cases.front()->legend) : sheet)))
            return error;
    }
    return writeAtomically(path, text);
}

} // namespace dunzou
