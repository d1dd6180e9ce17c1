#pragma once

#include "solver/rules/game.h"

#include <QStringList>

namespace dunzou {

/// Translates English of the context "Text".
using Translate = std::function<QString(const char* english)>;
[[nodiscard]] QString inUsersLanguage(const char* english);

[[nodiscard]] QString describeMove(const Move& move, const Translate& inLanguage = inUsersLanguage);

/// The moves and the turns in full sentences, for a statement or a handout. There are none for plain steps on
/// one floor.
[[nodiscard]] QStringList describeMoves(const Rules& rules, bool hasFloors,
                                        const Translate& inLanguage = inUsersLanguage);

/// A word or two: "Knight", or "Diagonals".
[[nodiscard]] QString titleOf(Move::By by);

/// "running →" or "sliding ↓", if the hero is doing either.
[[nodiscard]] QStringList describeMotion(const Game& game, const StateBits& bits);

} // namespace dunzou
