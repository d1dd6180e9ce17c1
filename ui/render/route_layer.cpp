#include "ui/render/route_layer.h"

#include "ui/render/pieces.h"

#include <cmath>

namespace dunzou::ui {
namespace {

class RoutePainter {
public:
    RoutePainter(const Surface& surface, const DrawnRoute& route, const QColor& colour, double shift)
        : surface_(surface), route_(route), colour_(colour), shift_(shift, shift),
          stretches_(route.stretchesIn(surface.cells.adjusted(-1, -1, 1, 1))) {}

    /// Too long to follow step by step within a frame.
    [[nodiscard]] bool isDense() const {
        constexpr std::size_t mostSteps = 30'000;
        std::size_t steps = 0;
        for (const auto [first, last] : stretches_)
            steps += last - first;
        return steps > mostSteps && !surface_.showsShapes() && surface_.medium == Surface::Medium::Screen;
    }

    void paintCells() const {
        surface_.fillCells({0, colour_.rgb()},
                           [this](Position first, int stride, std::span<std::uint8_t> codes) {
                               route_.cells().sampleBlocks(first, stride, codes);
                           });
    }

    void paintLine(double widthInCells, Qt::PenStyle style) const {
        const std::vector<QPolygonF> lines = polylines();
        const double width = std::max(2.0, surface_.cellSize * widthInCells);
        const double casing = width + 2 * std::max(1.0, surface_.cellSize * 0.04);
        qsizetype corners = 0;
        for (const QPolygonF& line : lines)
            corners += line.size();
        // Smooth strokes are slow by the hundred, and plain rectangles look the same when there are that
        // many.
        constexpr qsizetype mostSmoothCorners = 24;
        const bool smooth = surface_.medium == Surface::Medium::Figure || corners <= mostSmoothCorners;
        surface_.painter.setRenderHint(QPainter::Antialiasing, smooth);
        for (const QPen& pen :
             {QPen(surface_.theme.casing, casing, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
              QPen(colour_, width, style, Qt::RoundCap, Qt::RoundJoin)}) {
            surface_.painter.setPen(pen);
            for (const QPolygonF& line : lines) {
                if (smooth)
                    surface_.painter.drawPolyline(line);
                else
                    fillSegments(line, pen);
            }
        }
    }

    void paintArrows() const {
        const auto spacing = static_cast<std::size_t>(std::ceil(60 / surface_.cellSize));
        const double size = std::max(4.5, surface_.cellSize * 0.21);
        constexpr int mostArrows = 400;
        int arrows = 0;
        surface_.painter.setRenderHint(QPainter::Antialiasing);
        surface_.painter.setPen(QPen(surface_.theme.casing, std::max(1.0, surface_.cellSize * 0.03)));
        surface_.painter.setBrush(colour_);
        forEachVisibleStep([&](std::size_t step) {
            const bool isDue = step % spacing == spacing / 2 || route_.timeline().steps().size() == 2;
            if (!isDue || (++arrows > mostArrows && surface_.medium == Surface::Medium::Screen))
                return;
            const QPointF ahead = QPointF(pointOf(route_.at(step) - route_.at(step - 1))) * size;
            const QPointF aside(-ahead.y(), ahead.x());
            const QPointF middle = (pointAt(step - 1) + pointAt(step)) / 2 - ahead * 0.6;
            surface_.painter.drawPolygon(QPolygonF{middle + ahead * 1.5, middle + aside, middle - aside});
        });
    }

    /// Monsters and flames go on top of the line, with what each step costs.
    void paintCosts(const Picture& picture) const {
        const auto& steps = route_.timeline().steps();
        forEachVisibleStep([&](std::size_t step) {
            const Position at = route_.at(step);
            const Score cost = steps[step].hero.score - steps[step - 1].hero.score;
            if (surface_.showsShapes() && isLeftToRouteLayer(picture, at))
                stampPieceOnRoute(surface_, at, picture.map->cells[at]);
            if (surface_.showsNumbers()) {
                if (cost.damage > 0)
                    stampBadge(at, Qt::TopEdge, QString("−%1").arg(cost.damage), surface_.theme.hit);
                if (cost.seconds > 1)
                    stampBadge(at, Qt::BottomEdge, QString("+%1s").arg(cost.seconds - 1), QColor(0x1A1F29));
            } else if (cost.damage > 0) {
                const QRectF dot(pointAt(step) - QPointF(3, 3), QSizeF(6, 6));
                surface_.painter.fillRect(dot.adjusted(-1, -1, 1, 1), surface_.theme.casing);
                surface_.painter.fillRect(dot, surface_.theme.hit);
            }
        });
    }

private:
    [[nodiscard]] QPointF pointAt(std::size_t step) const {
        return surface_.centreOf(pointOf(route_.at(step)) + shift_);
    }

    template <class Visit>
    void forEachVisibleStep(Visit visit) const {
        for (const auto [first, last] : stretches_) {
            for (std::size_t step = first + 1; step <= last; ++step) {
                if (surface_.cells.contains(pointOf(route_.at(step))))
                    visit(step);
            }
        }
    }

    /// The corners of the parts that are in view.
    [[nodiscard]] std::vector<QPolygonF> polylines() const {
        const QRect nearby = surface_.cells.adjusted(-1, -1, 1, 1);
        std::vector<QPolygonF> lines;
        for (const auto [first, last] : stretches_) {
            std::optional<Position> heading;
            for (std::size_t step = first + 1; step <= last; ++step) {
                const Position move = route_.at(step) - route_.at(step - 1);
                if (!nearby.contains(pointOf(route_.at(step)))) {
                    heading.reset();
                    continue;
                }
                if (!heading)
                    lines.push_back({pointAt(step - 1)});
                if (std::exchange(heading, move) == move)
                    lines.back().removeLast();
                lines.back() << pointAt(step);
            }
        }
        return lines;
    }

    void fillSegments(const QPolygonF& line, const QPen& pen) const {
        const double half = pen.widthF() / 2;
        for (qsizetype i = 1; i < line.size(); ++i)
            surface_.painter.fillRect(
                QRectF(line[i - 1], line[i]).normalized().adjusted(-half, -half, half, half), pen.color());
    }

    void stampBadge(Position at, Qt::Edge edge, const QString& text, const QColor& fill) const {
        surface_.stamp(
            at, "cost" + text,
            [&](QPainter& painter, QRectF square) { drawBadge(painter, square, edge, text, fill); },
            {0, edge == Qt::TopEdge ? -0.04 : 0.06});
    }

    const Surface& surface_;
    const DrawnRoute& route_;
    QColor colour_;
    QPointF shift_;
    std::vector<DrawnRoute::Stretch> stretches_;
};

} // namespace

void paintRoutes(const Surface& surface, const Picture& picture) {
    surface.painter.setOpacity(picture.routeIsStale ? staleOpacity : 1);
    if (picture.route) {
        const RoutePainter route(surface, *picture.route, surface.theme.route, 0);
        if (route.isDense()) {
            route.paintCells();
        } else {
            route.paintLine(0.15, Qt::SolidLine);
            route.paintArrows();
            route.paintCosts(picture);
        }
    }
    if (picture.rival) {
        const RoutePainter rival(surface, *picture.rival, surface.theme.rival, picture.route ? 0.27 : 0);
        if (rival.isDense())
            rival.paintCells();
        else
            rival.paintLine(0.1, Qt::DotLine);
    }
}

} // namespace dunzou::ui
