#pragma once

// Maps of towers and monsters. For any other pieces, see solver/level.h.
#include "solver/analysis/threat.h"
#include "solver/analysis/timeline.h"
#include "solver/search/solve.h"
