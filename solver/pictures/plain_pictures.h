#pragma once

#include "solver/level.h"

#include <QByteArray>

namespace dunzou {

/// The tileset's picture as a PNG, for programs that cannot draw as the editor does: a colour and a plain
/// shape for each piece, with its symbol if that is a letter or a digit.
[[nodiscard]] QByteArray plainTileSheet(const Legend& legend);

} // namespace dunzou
