#pragma once

#include "solver/problems/problem.h"

/// What the editor remembers of problems from one run to the next.
namespace dunzou::ui {

/// Loads a problem file, and will at every launch. Throws a Diagnostic.
const Problem* addUserProblem(const QString& path);

/// Loads those that are remembered and still there. Gives what is wrong with any of them, a line each.
[[nodiscard]] QString loadUserProblems();

/// The problem that a file was last opened or saved as; null if that is not known.
[[nodiscard]] Format rememberedProblemOf(const QString& path);
/// For the last hundred files.
void rememberFormat(const QString& path, Format format);

} // namespace dunzou::ui
