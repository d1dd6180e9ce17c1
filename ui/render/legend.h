#pragma once

#include "ui/render/heat.h"
#include "ui/render/theme.h"

#include <QPainter>

namespace dunzou::ui {

[[nodiscard]] QSizeF legendSize(const HeatLegend& legend, const QFont& font);

/// In the painter's font and pen.
void paintLegend(QPainter& painter, QPointF topLeft, const HeatLegend& legend, const Theme& theme);

} // namespace dunzou::ui
