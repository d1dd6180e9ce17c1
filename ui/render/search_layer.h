#pragma once

#include "ui/render/picture.h"
#include "ui/render/surface.h"

/// A search at one of its steps, in two layers with the pieces between them. Each costs only what is visible.
namespace dunzou::ui {

[[nodiscard]] std::optional<Coat> searchCoat(const Surface& surface, const Picture& picture);
/// A tint on the pieces, and the arrows to the parents, the labels and the order of the visits.
void paintSearchMarks(const Surface& surface, const Picture& picture);

/// What the colours mean, in the painter's font and as many lines as it takes.
void paintSearchKey(QPainter& painter, QRect room, const Theme& theme, bool hasLayers);

/// A line for each of the cell's states so far.
[[nodiscard]] QStringList searchFactsAbout(const Picture& picture, Position at);

} // namespace dunzou::ui
