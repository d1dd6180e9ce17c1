#pragma once

#include "solver/formats/map_file.h"

namespace dunzou {

/// The first thing that keeps the bytes from being a judge's input exactly as a problem setter must write it.
[[nodiscard]] std::optional<Diagnostic> validateInput(std::string_view bytes, Format format = nullptr);

} // namespace dunzou
