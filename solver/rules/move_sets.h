#pragma once

#include "solver/rules/features.h"
#include "solver/rules/level.h"

#include <span>

namespace dunzou {

/// A well-known set of moves.
struct MoveSet {
    std::string_view id; ///< As the command line spells it.
    const char* title;   ///< In English, for the context "Text".
    std::vector<Move> moves;
};

/// The first is the default. Under "octile" a diagonal costs 577/408 of a step, which is the square root of 2
/// to six digits.
[[nodiscard]] std::span<const MoveSet> moveSets();

/// Null for moves that are none of those.
[[nodiscard]] const MoveSet* moveSetOf(const std::vector<Move>& moves);

/// True if the moves allow turns.
[[nodiscard]] bool areAllOrthogonal(const std::vector<Move>& moves);

/// The features that a level has by its moves, its turns and its floors.
[[nodiscard]] FeatureSet featuresOfMoving(const Level& level);

/// Adds what waiting brings to a level with these features. That is nothing unless something changes with
/// time.
[[nodiscard]] FeatureSet withWaits(FeatureSet features, const Rules& rules);

} // namespace dunzou
