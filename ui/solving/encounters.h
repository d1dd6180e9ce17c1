#pragma once

#include "solver/rules/timeline.h"

#include <QString>

namespace dunzou::ui {

/// A piece that has a hand in a route's score.
struct Encounter {
    Position at;
    QString effect; ///< "hits for 2", "at 14 s".
    int guard = 0;  ///< From 1, if it is a guard.
};

/// The towers that hit, and then the other pieces in the order in which the route first meets them. Ground is
/// left out. It stops at `most`.
[[nodiscard]] std::vector<Encounter> encountersOf(const Timeline& timeline, std::size_t most,
                                                  const std::stop_token& stop);

} // namespace dunzou::ui
