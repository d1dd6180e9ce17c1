#pragma once

#include "solver/io/formats/map_file.h"

namespace dunzou {

/// The first thing that keeps the bytes from being a judge's input exactly as a problem setter must write it.
/// Throws MemoryBoundReached if a promised route can be neither found nor ruled out.
[[nodiscard]] std::optional<Diagnostic> validateInput(std::string_view bytes, Format format = nullptr);
/// The same for bytes that have been read already.
[[nodiscard]] std::optional<Diagnostic> validateInput(std::string_view bytes, const ReadResult& result);

} // namespace dunzou
