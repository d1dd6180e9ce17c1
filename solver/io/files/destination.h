#pragma once

#include "solver/io/files/file_batch.h"
#include "solver/io/formats/map_file.h"

/// Writing what a command or an export produces, without losing any file. Every function throws WriteError.
namespace dunzou {

/// A file that the user named for output, and the files that the output must not replace.
struct Destination {
    Destination(QString outputPath, QStringList inputPaths = {})
        : path(std::move(outputPath)), inputs(std::move(inputPaths)) {}

    /// Refuses one of the inputs, by whatever path, and a Tiled map that another program has written or
    /// saved.
    void requireReplaceable() const;
    void write(std::string_view bytes) const;

    QString path;
    QStringList inputs; ///< "-" is standard input.
    /// The user has agreed to replace a map that Dunzou exported and Tiled has saved since.
    bool mayReplaceEditedExport = false;
};

/// Adds a file whose name Dunzou chose. Refuses to replace a file that holds anything else.
void addUnnamedFile(FileBatch& batch, const QString& path, std::string_view bytes);

/// Refuses a file too large to be read again. The picture of a Tiled map's tileset goes beside the map as
/// PATH.png, or as PATH.2.png and so on if that name is taken by a picture that is not the map's own.
void writeMapFile(const Destination& destination, const Cases& cases, Format format, Layout layout = {});

} // namespace dunzou
