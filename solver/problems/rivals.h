#pragma once

#include "solver/io/formats/format.h"

/// Compares readings of one text in different formats.
namespace dunzou {

/// Whether the file is in its format's own shape and keeps its judge's promises, as far as that takes no
/// search.
[[nodiscard]] inline bool fitsStrictly(const MapFile& file) {
    return !file.isReshaped && !file.breaksPromise;
}

/// Whether every case has a route, if the judge promises one.
[[nodiscard]] bool keepsPromisedRoutes(const MapFile& file, const std::stop_token& stop);

/// Whether the only promises that a judge's file breaks are the ranges of its sizes and numbers.
[[nodiscard]] bool breaksOnlyRanges(const MapFile& file);

/// Names the rivals that answer otherwise than the chosen reading, with their answers; nothing if none does.
/// `choices` gets their formats. Large files are not solved for this, and all of their rivals are named.
[[nodiscard]] std::optional<Diagnostic> noteOnRivals(const MapFile& chosen,
                                                     const std::vector<const MapFile*>& rivals,
                                                     std::vector<Format>& choices,
                                                     const std::stop_token& stop);

} // namespace dunzou
