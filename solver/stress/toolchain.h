#pragma once

#include "solver/stress/source.h"

namespace dunzou {

/// The compiler, or Python's interpreter: `$CC` and `$CXX` if they are set, and else the usual one. Throws
/// CannotRun, which says what to install.
[[nodiscard]] Program compilerFor(Language language);
/// The virtual machine that belongs to that compiler.
[[nodiscard]] Program javaMachine();

/// Those folders under `roots` in which installers for Windows put compilers, mostly without adding them to
/// the PATH.
[[nodiscard]] QStringList installedToolFolders(const QStringList& roots);

} // namespace dunzou
