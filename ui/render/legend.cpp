#include "ui/render/legend.h"

namespace dunzou::ui {
namespace {

constexpr double gap = 10;

/// Where the parts of a legend begin along its one line: title, ramp, accent swatch.
struct Placement {
    Placement(const HeatLegend& legend, const QFont& font) : metrics(font), height(metrics.height() + 4) {
        ramp = metrics.horizontalAdvance(legend.title) + gap;
        double ticksWidth = 0;
        for (const QString& tick : legend.ticks)
            ticksWidth += metrics.horizontalAdvance(tick) + 3 * gap;
        rampWidth = legend.ticks.isEmpty() ? 0 : std::max(170.0, ticksWidth);
        accent = ramp + rampWidth + gap;
        width = legend.accentLabel.isEmpty() ? accent
                                             : accent + metrics.horizontalAdvance(legend.accentLabel) + gap;
    }

    QFontMetricsF metrics;
    double height;
    double ramp;
    double rampWidth;
    double accent;
    double width;
};

void paintRamp(QPainter& painter, QRectF bar, const QStringList& ticks, const Theme& theme) {
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    const auto colourAt = [&](double share) {
        return theme.heat[Heat::lowest + qRound(share * (Heat::highest - Heat::lowest))];
    };
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        gradient.setColorAt(share, colourAt(share));
    painter.fillRect(bar, gradient);
    for (qsizetype i = 0; i < ticks.size(); ++i) {
        const Qt::Alignment side = i == 0                  ? Qt::AlignLeft
                                   : i + 1 == ticks.size() ? Qt::AlignRight
                                                           : Qt::AlignHCenter;
        painter.setPen(inkOn(colourAt(static_cast<double>(i) / static_cast<double>(ticks.size() - 1))));
        painter.drawText(bar.adjusted(4, 0, -4, 0), side | Qt::AlignVCenter, ticks[i]);
    }
}

} // namespace

QSizeF legendSize(const HeatLegend& legend, const QFont& font) {
    const Placement placement(legend, font);
    return {placement.width, placement.height};
}

void paintLegend(QPainter& painter, QPointF topLeft, const HeatLegend& legend, const Theme& theme) {
    const Placement at(legend, painter.font());
    painter.save();
    painter.translate(topLeft);
    painter.drawText(QRectF(0, 0, at.ramp, at.height), Qt::AlignVCenter, legend.title);
    if (!legend.ticks.isEmpty())
        paintRamp(painter, {at.ramp, 0, at.rampWidth, at.height}, legend.ticks, theme);
    if (!legend.accentLabel.isEmpty()) {
        const QRectF swatch(at.accent, 0, at.width - at.accent, at.height);
        painter.fillRect(swatch, QColor(theme.heat[Heat::accent]));
        painter.setPen(inkOn(theme.heat[Heat::accent]));
        painter.drawText(swatch, Qt::AlignCenter, legend.accentLabel);
    }
    painter.restore();
}

} // namespace dunzou::ui
