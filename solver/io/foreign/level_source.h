#pragma once

#include "solver/io/foreign/import.h"
#include "solver/io/formats/local_files.h"

namespace dunzou {

/// What a level was when its source was read last. Whatever the level has come to differ in is the user's
/// own.
struct Baseline {
    Level level; ///< Only its cells, ends and guards count.
    Position origin;
    Meanings meanings;
    bool isProvisional = false;
};

/// The map of another program that a level was made from. With a path, it is a link to a Tiled map, which a
/// document keeps.
struct LevelSource {
    ImportPointer import;           ///< Null while the map is unread.
    std::optional<Baseline> stored; ///< Takes its place then.
    QString path;                   ///< Absolute, if it is local.
    DiskStamps files;               ///< The map and all that was read with it. None if it is not local.
    QString fault;                  ///< Why the map could not be read when the document was opened.

    [[nodiscard]] const Level& base() const { return import ? import->level : stored->level; }
    [[nodiscard]] Position origin() const { return import ? import->source->origin : stored->origin; }
    [[nodiscard]] Meanings lastingMeanings() const {
        return import ? import->lastingMeanings() : stored->meanings;
    }
    [[nodiscard]] QString fileName() const { return QFileInfo(path).fileName(); }

    /// About how much memory it takes.
    [[nodiscard]] std::size_t bytes() const;
};

/// Null unless the level has a source that has been read.
[[nodiscard]] ImportPointer importOf(const Level& level);

/// True if it has a source, and is still of that map's size.
[[nodiscard]] bool fitsSource(const Level& level);

/// True if it fits a source that has a path.
[[nodiscard]] bool isLinked(const Level& level);

/// True if its answer rests on a guess that the user has not confirmed.
[[nodiscard]] bool isProvisional(const Level& level);
[[nodiscard]] bool isAnyProvisional(const Cases& levels);

/// Gives the map the meanings that the options choose, and adds its level to the reading.
void addImport(ForeignMap map, Reading& reading);

/// The level of `after`, with whatever sets `edited` apart from its own source: painted cells, placed ends,
/// guards, the name and the rules. Requires that `edited` fits its source, and that `after` has an import
/// with its pieces.
[[nodiscard]] Level withEditsKept(const Level& edited, std::shared_ptr<const LevelSource> after);

/// The level's source, with another import of the same file.
[[nodiscard]] std::shared_ptr<const LevelSource> sourceWith(Import import, const Level& level);

} // namespace dunzou
