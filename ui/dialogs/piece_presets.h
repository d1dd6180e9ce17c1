#pragma once

#include "solver/rules/level.h"

#include <QIcon>

namespace dunzou::ui {

/// A common kind of piece, to start from.
struct PiecePreset {
    QString id;
    QString title;
    QString description;      ///< What such a piece does, in a sentence.
    std::string_view symbols; ///< That suit it, best first.
    Piece piece;
    std::vector<std::string_view> fields; ///< The keys of the traits in which pieces of this kind differ.
    bool isUsedUp = false;                ///< In a game it acts only once. A judge's does so every time.

    /// For a symbol among other pieces: a digit costs or fights its own value, and a door or a gate takes a
    /// key or a switch that is there. Where there is none, it is floor.
    [[nodiscard]] Piece pieceFor(Symbol symbol, const Legend::Pieces& others) const;
    /// One that no other piece has, if any is left. A door or a gate prefers the capital of its key or
    /// switch.
    [[nodiscard]] Symbol freeSymbol(const Legend::Pieces& others) const;
    [[nodiscard]] QIcon icon() const;
};

[[nodiscard]] std::vector<PiecePreset> piecePresets();

/// The place among the presets of the one whose traits are most like the piece's.
[[nodiscard]] int kindOf(const Piece& piece);

/// A legend in which a piece looks as it would among others, which need not make a whole legend yet.
[[nodiscard]] Legend previewLegend(Symbol symbol, const Piece& piece, const Legend::Pieces& others);
[[nodiscard]] QIcon previewIcon(Symbol symbol, const Piece& piece, const Legend::Pieces& others);

} // namespace dunzou::ui
