#pragma once

#include "ui/render/surface.h"

#include <QtMath>

namespace dunzou::ui {

/// Lays a map's floors out in rows, for a page that shows them all at once.
class FloorSheet {
public:
    /// `gap` is the room between two floors, in pixels.
    FloorSheet(Size map, QSizeF gap) : map_(map), gap_(gap) {
        constexpr double widthToHeight = 2;
        const double across = std::sqrt(widthToHeight * map.rows / map.columns);
        const int down = (map.floors - 1) / std::clamp(qCeil(across), 1, map.floors) + 1;
        floors_ = {(map.floors - 1) / down + 1, down};
    }

    [[nodiscard]] QSize cells() const {
        return {floors_.width() * map_.columns, floors_.height() * map_.rowsPerFloor()};
    }
    [[nodiscard]] QSizeF gaps() const {
        return {gap_.width() * (floors_.width() - 1), gap_.height() * (floors_.height() - 1)};
    }
    [[nodiscard]] QSizeF sizeWith(double cellSize) const { return QSizeF(cells()) * cellSize + gaps(); }

    /// Calls `paint(const Surface&)` for each floor. The sheet's top left corner is at the origin of `first`.
    template <class Paint>
    void forEachFloor(const Surface& first, Paint paint) const {
        for (int floor = 0; floor < map_.floors; ++floor) {
            Surface surface = first;
            surface.cells = areaOfFloor(map_, floor);
            const QSizeF each = QSizeF(surface.cells.size()) * first.cellSize + gap_;
            const int row = floor / floors_.width();
            surface.origin += QPointF(floor % floors_.width() * each.width(),
                                      row * each.height() - surface.cells.top() * first.cellSize);
            paint(surface);
        }
    }

private:
    Size map_;
    QSizeF gap_;
    QSize floors_; ///< Across and down.
};

} // namespace dunzou::ui
