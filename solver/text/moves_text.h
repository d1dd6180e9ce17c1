#pragma once

#include "solver/rules/game.h"

#include <QStringList>

namespace dunzou {

/// Translates English of the context "Text".
using Translate = std::function<QString(const char* english)>;

[[nodiscard]] QString describeMove(const Move& move, const Translate& translate);

/// The moves and the turns in full sentences, for a statement or a handout. There are none for plain steps on
/// one floor.
[[nodiscard]] QStringList describeMoves(const Rules& rules, bool hasFloors, const Translate& translate);

/// A word or two: "Knight", or "Diagonal".
[[nodiscard]] QString titleOf(Move::By by);

/// What the hero's way of moving has made of his state: "facing →", or "sliding". Perhaps nothing.
[[nodiscard]] QStringList describeMotion(const Game& game, const StateBits& bits);

} // namespace dunzou
