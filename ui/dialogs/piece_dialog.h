#pragma once

#include "ui/dialogs/piece_presets.h"

namespace dunzou::ui {

/// It keeps a legend of the pieces that it was asked about within its limits.
struct PieceAnswer {
    Symbol symbol = '.';
    Piece piece;
    bool isRemoved = false;
};

[[nodiscard]] std::optional<PieceAnswer> askForNewPiece(QWidget* parent, const Legend::Pieces& pieces,
                                                        const PiecePreset& preset);
[[nodiscard]] std::optional<PieceAnswer> askToEditPiece(QWidget* parent, const Legend::Pieces& pieces,
                                                        Symbol symbol);

} // namespace dunzou::ui
