#pragma once

#include "solver/files/read_maps.h"

#include <QByteArray>

namespace dunzou {

[[nodiscard]] inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// A file's bytes, or those of standard input for "-". Throws a Diagnostic if it cannot be read or is past
/// the size limit.
[[nodiscard]] QByteArray readBytes(const QString& path);

/// Mapping a file saves a copy, but a file that is cut short meanwhile kills the process. So it is only for
/// programs that hold no unsaved work.
enum class Access { Copy, Map };

[[nodiscard]] ReadResult readMapFile(const QString& path, ReadOptions options = {},
                                     Access access = Access::Copy);

/// Reads a problem file and adds it to the catalogue. Throws a Diagnostic.
const Problem* loadProblem(const QString& path);

/// The format with this id, or else the problem in the file of this name. Null if it is neither an id nor
/// like a path. Throws a Diagnostic.
[[nodiscard]] Format formatOrProblemFile(const QString& name);

/// The name by which `formatOrProblemFile` finds it again.
[[nodiscard]] QString handleOf(Format format);

/// `FILE:LINE:COLUMN: note: message`.
[[nodiscard]] QString locatedNote(const Diagnostic& note, const QString& file);

/// The map's file, the files that it refers to, and the user's problem files that have been loaded.
[[nodiscard]] QStringList filesReadFor(const QString& path, const Layout& layout);

} // namespace dunzou
