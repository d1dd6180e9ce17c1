#pragma once

#include <QComboBox>

namespace dunzou::ui {

/// Lists the icons of a piece. An entry's data is what `Piece::icon` holds.
[[nodiscard]] QComboBox* iconField(const std::string& icon);

/// Lists the named colours, and asks for any other. An entry's data is what `Piece::color` holds.
[[nodiscard]] QComboBox* colourField(const std::string& colour);

} // namespace dunzou::ui
