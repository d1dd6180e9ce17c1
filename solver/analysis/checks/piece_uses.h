#pragma once

#include "solver/analysis/checks/inspect.h"
#include "solver/analysis/checks/play_graph.h"

namespace dunzou {

struct PieceUses {
    std::vector<PieceUse> known;
    bool areAll = true; ///< False if a search met its memory bound.
};

/// The level is the one that the graph was made of. Requires that it is winnable.
[[nodiscard]] PieceUses findPieceUses(const Level& level, const PlayGraph& graph,
                                      const SearchOptions& options);

/// The best winning route that skips a piece.
struct SkippingRoute {
    Solution solution;
    bool ignoresPressure = false; ///< There is none within the cap and the time limit, and ahead of the fire.
};

[[nodiscard]] SkippingRoute findRouteSkipping(PlacedPiece piece, const Level& level,
                                              const SearchOptions& options = {});

} // namespace dunzou
