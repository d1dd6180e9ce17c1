#include "solver/tiled/object_cells.h"

#include <QtMath>

#include <algorithm>
#include <numeric>

namespace dunzou {
namespace {

using Runs = std::vector<ForeignMap::Run>;

/// From a point of the object to cells of the map.
QPointF placed(QPointF point, const TiledObject& object, const TiledLayer& layer, const TiledMap& map) {
    const double angle = qDegreesToRadians(object.degrees);
    const QPointF pixels = object.anchor + QPointF(point.x() * std::cos(angle) - point.y() * std::sin(angle),
                                                   point.x() * std::sin(angle) + point.y() * std::cos(angle));
    // On an isometric map, objects are measured along the two diagonals, in tile heights.
    const QPointF cells = map.isIsometric ? pixels / map.tileSize.height() : map.cellsOf(pixels);
    return cells + map.cellsOf(layer.offset) - map.bounds.topLeft();
}

/// Far outside, all that matters is to be outside.
int cellAt(double coordinate) {
    return static_cast<int>(std::floor(std::clamp(coordinate, -1.0, maxMapSide + 1.0)));
}

/// The first cell whose centre is not before the coordinate.
int firstCentreFrom(double coordinate, int cells) {
    return std::clamp(static_cast<int>(std::ceil(std::clamp(coordinate - 0.5, -1.0, maxMapSide + 1.0))), 0,
                      cells);
}

std::pair<double, double> heightsOf(const std::vector<QPointF>& points) {
    const auto [top, bottom] = std::ranges::minmax(points, {}, [](QPointF point) { return point.y(); });
    return {top.y(), bottom.y()};
}

double crossingOf(QPointF from, QPointF to, double y) {
    return from.x() + (to.x() - from.x()) * (y - from.y()) / (to.y() - from.y());
}

/// Along the middle of each row, the polygon is entered and left in turn.
Runs fill(const std::vector<QPointF>& corners, Size size, Place place, CellBudget& budget) {
    Runs runs;
    const auto [top, bottom] = heightsOf(corners);
    for (int row = firstCentreFrom(top, size.rows); row < firstCentreFrom(bottom, size.rows); ++row) {
        budget.spend(std::ssize(corners), place);
        const double y = row + 0.5;
        std::vector<int> crossings;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const QPointF to = corners[(i + 1) % corners.size()];
            if ((corners[i].y() <= y) != (to.y() <= y))
                crossings.push_back(firstCentreFrom(crossingOf(corners[i], to, y), size.columns));
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            if (crossings[i] < crossings[i + 1])
                runs.push_back({{row, crossings[i]}, crossings[i + 1] - crossings[i]});
        }
    }
    return runs;
}

Runs trace(const std::vector<QPointF>& points, Size size, Place place, CellBudget& budget) {
    Runs runs;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QPointF from = points[i - 1];
        const QPointF to = points[i];
        const auto [top, bottom] = heightsOf({from, to});
        for (int row = std::max(cellAt(top), 0); row <= std::min(cellAt(bottom), size.rows - 1); ++row) {
            budget.spend(4, place);
            const double in = top == bottom ? from.x() : crossingOf(from, to, std::max<double>(row, top));
            const double out =
                top == bottom ? to.x() : crossingOf(from, to, std::min<double>(row + 1, bottom));
            const int first = std::max(cellAt(std::min(in, out)), 0);
            const int last = std::min(cellAt(std::max(in, out)), size.columns - 1);
            if (first <= last)
                runs.push_back({{row, first}, last - first + 1});
        }
    }
    return runs;
}

} // namespace

Position footOf(const TiledObject& object, const TiledLayer& layer, const TiledMap& map) {
    QPointF foot = object.box.center();
    const double half = map.tileSize.height() / 2.0;
    if (object.tile != 0) {
        foot = map.isIsometric ? QPointF(-half, -half)
                               : QPointF(foot.x(), std::max(foot.y(), object.box.bottom() - half));
    } else if (!object.outline.empty()) {
        foot = std::accumulate(object.outline.begin(), object.outline.end(), QPointF()) /
               static_cast<double>(object.outline.size());
    }
    const QPointF cell = placed(foot, object, layer, map);
    return {cellAt(cell.y()), cellAt(cell.x())};
}

Runs cellsUnder(const TiledObject& object, const TiledLayer& layer, const TiledMap& map, CellBudget& budget) {
    const Size size{map.bounds.height(), map.bounds.width()};
    const QRectF& box = object.box;
    std::vector<QPointF> points = object.outline;
    if (points.empty())
        points = {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
    for (QPointF& point : points)
        point = placed(point, object, layer, map);

    // A picture stands upright on an isometric map, and so covers nothing but its foot.
    Runs runs = object.shape == TiledObject::Shape::Line ? trace(points, size, object.place, budget)
                : object.tile != 0 && map.isIsometric    ? Runs()
                                                         : fill(points, size, object.place, budget);
    if (const Position foot = footOf(object, layer, map); runs.empty() && size.contains(foot))
        runs.push_back({foot});
    for (const ForeignMap::Run& run : runs)
        budget.spend(run.length, object.place);
    return runs;
}

} // namespace dunzou
