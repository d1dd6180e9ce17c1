#pragma once

#include "solver/analysis/lecture/search_log.h"
#include "solver/stress/trial.h"

/// A program's own search, which it tells on standard error as lines of `@visit ROW COLUMN [LABEL]`.
namespace dunzou {

struct Trace {
    SearchLog log;
    QStringList notes; ///< On what was left out or could not be compared.
};

/// Other text is ignored. Labels are compared with the true ones, and the first that differs is the log's
/// fault. Throws Cancelled.
[[nodiscard]] Trace readTrace(const QString& errors, const TerrainPointer& terrain,
                              const std::stop_token& stop = {});

/// Runs the program on this one case. Throws CannotRun and Cancelled.
[[nodiscard]] Trace traceProgram(const Contestant& contestant, const Referee& referee,
                                 const LevelPointer& map);

/// The statement that prints such a line from `r`, `c` and `d`.
[[nodiscard]] QString lineToPaste(Language language);

} // namespace dunzou
