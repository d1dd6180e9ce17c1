#include "solver/files/file_io.h"

#include "solver/problems/catalogue.h"
#include "solver/text/text.h"

#include <QFileInfo>

#include <cstdio>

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

QStringList filesReadFor(const QString& path, const Layout& layout) {
    QStringList files = layout.linkedFiles + problemFiles();
    return files << path;
}

QString locatedNote(const Diagnostic& note, const QString& file) {
    return Diagnostic{note.place, Text::tr("note: %1").arg(note.message)}.located(file);
}

} // namespace dunzou
