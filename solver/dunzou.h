#pragma once

// The library, as docs/library.md describes it.

#include "solver/analysis/checks/inspect.h"
#include "solver/analysis/threat_field.h"
#include "solver/rules/timeline.h"
#include "solver/search/solve.h"

namespace dunzou {

using Map = Level;

} // namespace dunzou
