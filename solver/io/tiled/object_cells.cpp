#include "solver/io/tiled/object_cells.h"

#include <QtMath>

#include <algorithm>
#include <numeric>

namespace dunzou {
namespace {

using Runs = std::vector<ForeignMap::Run>;

std::vector<QPointF> cornersOf(const TiledObject& object) {
    const QRectF& box = object.box;
    return object.outline.empty()
               ? std::vector{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}
               : object.outline;
}

QPointF meanOf(const std::vector<QPointF>& points) {
    return std::accumulate(points.begin(), points.end(), QPointF()) / static_cast<double>(points.size());
}

/// From a point of the object to the pixels in which its anchor is given.
QPointF anchored(QPointF point, const TiledObject& object) {
    const double angle = qDegreesToRadians(object.degrees);
    return object.anchor + QPointF(point.x() * std::cos(angle) - point.y() * std::sin(angle),
                                   point.x() * std::sin(angle) + point.y() * std::cos(angle));
}

/// From a point of the object to cells of the map.
QPointF placed(QPointF point, const TiledObject& object, const TiledLayer& layer, const TiledMap& map) {
    const QPointF pixels = anchored(point, object);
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

/// The cells under the tile's colliders when its picture fills `box`. `toCells` takes the box's pixels to
/// cells.
template <class ToCells>
Runs fillColliders(std::uint32_t tile, QRectF box, const TiledMap& map, ToCells toCells, Size size,
                   Place place, CellBudget& budget) {
    const QSizeF picture = map.pictureSizeOf(tile);
    box.translate(map.tilesetOf(tile)->offset);
    Runs all;
    for (const TiledObject& collider : map.detailsOf(tile)->colliders) {
        std::vector<QPointF> corners = cornersOf(collider);
        budget.spend(std::ssize(corners), place);
        for (QPointF& corner : corners) {
            const QPointF pixel = anchored(corner, collider);
            QPointF share(pixel.x() / picture.width(), pixel.y() / picture.height());
            share = (tile & flippedDiagonally) != 0 ? share.transposed() : share;
            corner = toCells(
                QPointF(box.left() + box.width() * ((tile & flippedAcross) != 0 ? 1 - share.x() : share.x()),
                        box.top() + box.height() * ((tile & flippedDown) != 0 ? 1 - share.y() : share.y())));
        }
        Runs runs = fill(corners, size, place, budget);
        const QPointF middle = meanOf(corners);
        if (const Position cell{cellAt(middle.y()), cellAt(middle.x())}; runs.empty() && size.contains(cell))
            runs.push_back({cell});
        for (const ForeignMap::Run& run : runs)
            budget.spend(all.emplace_back(run).length, place);
    }
    return all;
}

} // namespace

Position footOf(const TiledObject& object, const TiledLayer& layer, const TiledMap& map) {
    QPointF foot = object.box.center();
    const double half = map.tileSize.height() / 2.0;
    if (object.tile != 0) {
        foot = map.isIsometric ? QPointF(-half, -half)
                               : QPointF(foot.x(), std::max(foot.y(), object.box.bottom() - half));
    } else if (!object.outline.empty()) {
        foot = meanOf(object.outline);
    }
    const QPointF cell = placed(foot, object, layer, map);
    return {cellAt(cell.y()), cellAt(cell.x())};
}

Runs cellsUnder(const TiledObject& object, const TiledLayer& layer, const TiledMap& map, CellBudget& budget) {
    const Size size{map.bounds.height(), map.bounds.width()};
    std::vector<QPointF> points = cornersOf(object);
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

Path cornerCellsOf(const TiledObject& object, const TiledLayer& layer, const TiledMap& map) {
    Path cells;
    for (std::size_t i = 0; i < object.outline.size(); ++i) {
        const QPointF point = placed(object.outline[i], object, layer, map);
        const Position at{std::clamp(cellAt(point.y()), 0, map.bounds.height() - 1),
                          std::clamp(cellAt(point.x()), 0, map.bounds.width() - 1)};
        if (i == 0 || at != cells.back() || object.outline[i] == object.outline[i - 1])
            cells.push_back(at);
    }
    if (object.shape == TiledObject::Shape::Polygon && !cells.empty() && cells.back() != cells.front())
        cells.push_back(cells.front());
    return cells;
}

Runs cellsUnderColliders(const TiledObject& object, const TiledLayer& layer, const TiledMap& map,
                         CellBudget& budget) {
    const auto toCells = [&](QPointF pixel) { return placed(pixel, object, layer, map); };
    return fillColliders(object.tile, object.box, map, toCells, {map.bounds.height(), map.bounds.width()},
                         object.place, budget);
}

Runs footprintOf(std::uint32_t tile, const TiledMap& map, Place place, CellBudget& budget) {
    // The tile stands in the middle of an imaginary map, with its picture on the cell's bottom left corner.
    constexpr int middle = maxMapSide / 2;
    const QSizeF picture = map.pictureSizeOf(tile);
    const QSizeF size = map.tilesetOf(tile)->fitsGrid     ? map.tileSize
                        : (tile & flippedDiagonally) != 0 ? picture.transposed()
                                                          : picture;
    const QRectF box(QPointF(0, map.tileSize.height() - size.height()), size);
    const auto toCells = [&](QPointF pixel) { return map.cellsOf(pixel) + QPointF(middle, middle); };
    Runs runs = fillColliders(tile, box, map, toCells, {maxMapSide, maxMapSide}, place, budget);
    for (ForeignMap::Run& run : runs)
        run.first = run.first - Position{middle, middle};
    return runs;
}

} // namespace dunzou
