#pragma once

#include "solver/rules/level.h"
#include "ui/render/theme.h"

#include <QIcon>

#include <functional>

/// Icons are drawn anew at every size and in the colours of the moment, so they stay sharp in any theme.
namespace dunzou::ui {

/// One of the line drawings in resources/icons, in the palette's text colour. Any other name gives a blank.
[[nodiscard]] QIcon icon(const QString& name);

[[nodiscard]] QIcon applicationIcon();

[[nodiscard]] QIcon drawnIcon(std::function<void(QPainter&, QRectF, const Theme&)> draw);
[[nodiscard]] QIcon pieceIcon(const Legend& legend, Symbol symbol);

} // namespace dunzou::ui
