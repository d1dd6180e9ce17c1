#pragma once

#include "solver/io/formats/map_file.h"

namespace dunzou {

[[nodiscard]] inline bool isTiled(Format format) {
    return format == tmxFormat() || format == tmjFormat();
}

/// Whether decoded text opens as a Tiled map does.
[[nodiscard]] bool isTiledMap(std::string_view text);

enum class TiledAuthor { Dunzou, DunzouThenTiled, Other };

/// Who wrote a file; nothing if it is no Tiled map, or cannot be read.
[[nodiscard]] std::optional<TiledAuthor> tiledAuthorOfFile(const QString& path);

} // namespace dunzou
