#pragma once

// The solver library's whole public interface.
#include "solver/analysis/threat.h"
#include "solver/analysis/timeline.h"
#include "solver/search/solve.h"
