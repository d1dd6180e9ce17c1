#pragma once

#include "solver/search/search_options.h"
#include "solver/search/terrain.h"

/// What the hero can do from the starts. A cell's value is the answer if the only goal stood there, so the
/// real goals and their facing, the objective, the cap and the time limit play no part. Each function gives
/// nothing if its search meets the memory bound.
namespace dunzou {

/// The value of a cell that cannot be reached.
inline constexpr std::int64_t outOfReach = -1;

using Field = Grid<std::int64_t>;

/// The level with towers that do no harm and starts that cost nothing, so that only the clock counts.
[[nodiscard]] Level withClockAlone(Level level);

[[nodiscard]] std::optional<BitGrid> reachableCells(const Terrain& terrain,
                                                    const SearchOptions& options = {});

[[nodiscard]] std::optional<Field> leastDamageField(const Terrain& terrain,
                                                    const SearchOptions& options = {});

/// The fewest seconds on the clock to reach each cell and win its fight.
[[nodiscard]] std::optional<Field> earliestArrivalField(const Terrain& terrain,
                                                        const SearchOptions& options = {});

} // namespace dunzou
