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

    /// For a symbol among other pieces: a digit costs or fights its own value, and a door takes a key that is
    /// there. Where there is no key, a door is floor.
    [[nodiscard]] Piece pieceFor(Symbol symbol, const Legend::Pieces& others) const;
    [[nodiscard]] QIcon icon() const;
};

[[nodiscard]] std::vector<PiecePreset> piecePresets();

/// How a piece would look among others, which need not make a whole legend yet.
[[nodiscard]] QIcon previewIcon(Symbol symbol, const Piece& piece, const Legend::Pieces& others);

} // namespace dunzou::ui
