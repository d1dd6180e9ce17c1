#pragma once

#include "solver/rules/legend.h"
#include "solver/rules/rules.h"

#include <QString>

namespace dunzou {

/// What the gauge stands for, in the words that a problem's statement would use.
enum class GaugeUse {
    Breaks,       ///< Walls that may be broken in all.
    BreaksInARow, ///< The floor refills the gauge.
    Jumps,        ///< A move drains it.
    Steps,        ///< The floor drains it, as a timer or as health.
    Other,
};

[[nodiscard]] GaugeUse gaugeUseOf(const Legend& legend, const Rules& rules);
/// "2 jumps" or "1 wall to break".
[[nodiscard]] QString describeGauge(GaugeUse use, std::int64_t amount);

/// A noun for some pieces, with their symbols, for use within a sentence: "guard (x)" or "door (A-F)". The
/// noun is the pieces' own name if they share one. Requires a symbol.
[[nodiscard]] QString describePieces(const Legend& legend, const std::string& symbols);

} // namespace dunzou
