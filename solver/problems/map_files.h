#pragma once

#include "solver/io/files/read_bytes.h"
#include "solver/problems/read_maps.h"

#include <QByteArray>

namespace dunzou {

/// A document's levels follow their links to Tiled maps.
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
