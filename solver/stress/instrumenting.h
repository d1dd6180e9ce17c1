#pragma once

#include "solver/stress/compile.h"

namespace dunzou {

/// Builds C or C++ that was built in `built` once more, into `folder`, under the address and
/// undefined-behaviour sanitizers. A compiler without their libraries, as MinGW is, still checks indexes and
/// arithmetic. If that fails too, the folder is left without a program.
void buildSanitized(const Source& source, const Compiled& compiled, const QDir& built, const QDir& folder,
                    const std::stop_token& stop);

/// Builds it so that, as it ends, it prints `@steps` and the number of basic blocks that it has run to
/// standard error. If the compiler cannot do that, the folder is left without a program.
void buildCounting(const Source& source, const Compiled& compiled, const QDir& built, const QDir& folder,
                   const std::stop_token& stop);

} // namespace dunzou
