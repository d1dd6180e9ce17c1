#pragma once

#include "solver/rules/level.h"

#include <QIcon>

namespace dunzou::ui {

/// A common kind of piece, to start from.
struct PiecePreset {
    QString id;
    QString title;
    std::string_view symbols; ///< That suit it, best first.
    Piece piece;
    bool isUsedUp = false; ///< In a game it acts only once. A judge's does so every time.

    /// For a symbol among other pieces: a digit costs or fights its own value, and a door or a gate takes a
    /// key or a switch that is there. Where there is none, it is floor.
    [[nodiscard]] Piece pieceFor(Symbol symbol, const Legend::Pieces& others) const;
    [[nodiscard]] QIcon icon() const;
};

[[nodiscard]] std::vector<PiecePreset> piecePresets();

/// How a piece would look among others, which need not make a whole legend yet.
[[nodiscard]] QIcon previewIcon(Symbol symbol, const Piece& piece, const Legend::Pieces& others);

} // namespace dunzou::ui
