#pragma once

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace dunzou::ui {

/// Lays the seconds from 0 to `duration` across an area.
struct TimeAxis {
    QRectF area;
    std::int64_t duration = 0;

    [[nodiscard]] double xOf(double second) const { return area.left() + area.width() * second / length(); }
    [[nodiscard]] double xOf(std::int64_t second) const { return xOf(static_cast<double>(second)); }
    /// The nearest whole second.
    [[nodiscard]] std::int64_t secondAt(double x) const {
        return std::clamp<std::int64_t>(std::llround((x - area.left()) / area.width() * length()), 0,
                                        duration);
    }
    [[nodiscard]] QRectF bandOf(std::int64_t from, std::int64_t to) const {
        return {QPointF(xOf(from), area.top()), QPointF(xOf(to), area.bottom())};
    }
    /// The least of 1, 2, 5, 10, 20 and so on for which ticks are this many pixels apart.
    [[nodiscard]] std::int64_t tickStep(double pixels) const {
        std::int64_t step = 1;
        for (int rise = 0; step < duration && xOf(step) - area.left() < pixels; ++rise)
            step = rise % 3 == 1 ? step / 2 * 5 : step * 2;
        return step;
    }

private:
    [[nodiscard]] double length() const { return static_cast<double>(std::max<std::int64_t>(duration, 1)); }
};

} // namespace dunzou::ui
