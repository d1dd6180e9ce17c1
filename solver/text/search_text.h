#pragma once

#include "solver/analysis/lecture/search_log.h"

#include <QString>

/// A search in words.
namespace dunzou {

[[nodiscard]] QString nameOf(Method method);

/// "keys: a c · gauge 2 of 3 · paid: A".
[[nodiscard]] QString nameOf(const StateLayer& layer, const Terrain& terrain);

/// "(2,3) 7 s", with A*'s estimate and the layer where there are such.
[[nodiscard]] QString describeEntry(const SearchLog& log, int entry);

/// One sentence on what the step did. A search that has ended keeps its last.
[[nodiscard]] QString describeStep(const SearchLog& log, int step);

/// "12 expanded · 5 in the queue".
[[nodiscard]] QString describeProgress(const SearchLog& log, int step);

/// Requires a log with a fault.
[[nodiscard]] QString describeFault(const SearchLog& log);

} // namespace dunzou
