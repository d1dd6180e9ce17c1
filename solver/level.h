#pragma once

// Levels, `solve`, `findFront` and `Router`, without the analyses of solver/dunzou.h.

#include "solver/search/solve.h"
