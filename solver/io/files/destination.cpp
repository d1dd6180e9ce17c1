#include "solver/io/files/destination.h"

#include "solver/io/files/read_bytes.h"
#include "solver/io/formats/format.h"
#include "solver/io/tiled/tiled_format.h"
#include "solver/io/tiled/tiled_writer.h"
#include "solver/text/text.h"

#include <QDir>
#include <QFileInfo>

#include <filesystem>

namespace dunzou {
namespace {

bool isOneOf(const QString& path, const QStringList& inputs) {
    const QFileInfo file(path);
    return file.isFile() && std::ranges::any_of(inputs, [&](const QString& input) {
               std::error_code missing;
               return std::filesystem::equivalent(
                   file.filesystemFilePath(),
                   QFileInfo(input == "-" ? "/dev/stdin" : input).filesystemFilePath(), missing);
           });
}

/// A link that leads nowhere takes up its name too.
bool isTaken(const QString& path) {
    return QFileInfo::exists(path) || QFileInfo(path).isSymbolicLink();
}

/// Nothing unless it is a plain file that can be read.
std::optional<QByteArray> contentOf(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > maxFileBytes || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.readAll();
}

/// A picture may be replaced only if the map that is being replaced holds its checksum.
QString picturePathFor(const Destination& destination, const QByteArray& sheet) {
    const QByteArray oldMap = contentOf(destination.path).value_or(QByteArray());
    for (int number = 1;; ++number) {
        QString path = destination.path + (number == 1 ? ".png" : QString(".%1.png").arg(number));
        const std::optional<QByteArray> old = contentOf(path);
        if (!isTaken(path) || old == sheet ||
            (old && oldMap.contains(checksumOf(*old)) && !isOneOf(path, destination.inputs)))
            return path;
    }
}

} // namespace

void Destination::requireReplaceable() const {
    if (isOneOf(path, inputs))
        throw WriteError{path, Text::tr("it is one of the input files; choose another name")};
    if (isStream(path))
        return;
    const std::optional<TiledAuthor> author = tiledAuthorOfFile(path);
    if (author == TiledAuthor::Other)
        throw WriteError{
            path, Text::tr("it is another program's Tiled map, whose art and properties would be lost")};
    if (author == TiledAuthor::DunzouThenTiled && !mayReplaceEditedExport)
        throw WriteError{
            path, Text::tr("Tiled has saved it since it was exported, and those changes would be lost")};
}

void Destination::write(std::string_view bytes) const {
    requireReplaceable();
    if (const auto cause = writeAtomically(path, bytes))
        throw WriteError{path, *cause};
}

void addUnnamedFile(FileBatch& batch, const QString& path, std::string_view bytes) {
    if (!isTaken(path))
        batch.add(path, bytes);
    else if (const auto old = contentOf(path); !old || viewOf(*old) != bytes)
        throw WriteError{path,
                         Text::tr("it exists already; move it away, or choose another name for the output")};
}

void writeMapFile(const Destination& destination, const Cases& cases, Format format, Layout layout) {
    layout.folder = folderOf(destination.path);
    const auto textOfMaps = [&] {
        std::string text = writeMaps(cases, format, layout);
        if (std::ssize(text) > maxFileBytes)
            throw WriteError{destination.path, fileTooLarge()};
        return text;
    };
    const QByteArray& sheet = layout.tiled.pictures.sheet;
    if (!isTiled(format) || isStream(destination.path) || sheet.isEmpty())
        return destination.write(textOfMaps());

    destination.requireReplaceable();
    const QString picture = picturePathFor(destination, sheet);
    layout.tiled.picture = QFileInfo(picture).fileName();
    const std::string text = textOfMaps();

    // The picture comes first, so that a Tiled that watches the map finds it.
    FileBatch batch;
    if (contentOf(picture) != sheet)
        batch.add(picture, viewOf(sheet));
    batch.add(destination.path, text);
    batch.commit();
}

} // namespace dunzou
