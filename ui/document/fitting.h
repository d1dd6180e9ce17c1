#pragma once

#include "solver/rules/level.h"

#include <QStringList>

namespace dunzou::ui {

struct FittedStamp {
    Level stamp;
    QStringList notes; ///< A sentence for whatever could surprise.
};

/// The stamp in a map's symbols, with the map's legend extended by the pieces that it lacks. Every piece
/// keeps its traits, and takes another symbol if its own means something else there. Throws
/// std::invalid_argument past a legend's limits.
[[nodiscard]] FittedStamp fittedTo(const Level& map, Level stamp);

} // namespace dunzou::ui
