#include "solver/problems/map_files.h"

#include "solver/problems/catalogue.h"
#include "solver/problems/linked_maps.h"
#include "solver/text/text.h"

#include <QDir>
#include <QFileInfo>

#include <cstdio>

namespace dunzou {
ReadResult readMapFile(const QString& path, ReadOptions options, Access access) {
    options.folder = folderOf(path);
    if (const QFileInfo file(path); path != "-" && file.isFile()) {
        options.path = QDir(options.folder).filePath(file.fileName());
        options.stamp = DiskStamp::of(path);
    }
    try {
        ReadResult result;
        withBytesOf(path, access, options.stop,
                    [&](std::string_view bytes) { result = readMaps(bytes, options); });
        if (result.file.format == dunzouFormat())
            followLinks(result.file, options.stop);
        return result;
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
