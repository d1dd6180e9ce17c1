#pragma once

#include "solver/io/formats/map_file.h"

#include <QPagedPaintDevice>

namespace dunzou::ui {

/// Paints the maps to be solved by hand, numbered and several to a page, and then on further pages their
/// answers. The device has A4 pages of 96 pixels an inch. It solves, and throws Cancelled.
/// Returns false if any answer is incomplete.
[[nodiscard]] bool paintHandout(QPagedPaintDevice& pages, const Cases& cases, const QString& title,
                                const std::stop_token& stop, const Progress& progress);

} // namespace dunzou::ui
