#pragma once

#include "ui/render/picture.h"

#include <QStringList>

namespace dunzou::ui {

/// Where a cell is, what stands on it, its heat, and what covers it: a phrase each.
[[nodiscard]] QStringList factsAbout(const Picture& picture, Position at);
/// What stands there in another program's file.
[[nodiscard]] QString tokensAt(const Import& import, Position at);

} // namespace dunzou::ui
