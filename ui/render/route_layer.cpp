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
        return steps > mostSteps && !surface_.showsDetail() && surface_.medium == Surface::Medium::Screen;
    }

    void paintCells() const {
        surface_.fillCells(
            {{0, colour_.rgb()}, [this](Position first, int stride, std::span<std::uint8_t> codes) {
                 route_.cells().sampleBlocks(first, stride, codes);
             }});
    }

    void paintLine(double widthInCells, Qt::PenStyle style) const {
        const std::vector<QPolygonF> lines = polylines();
        const bool isBold = style == Qt::SolidLine && surface_.showsShapes() && !route_.doublesBack();
        const double width = std::max(isBold ? 3.0 : 2.0, surface_.cellSize * widthInCells);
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
                if (smooth || pen.style() != Qt::SolidLine)
                    surface_.painter.drawPolyline(line);
                else
                    fillSegments(line, pen);
            }
        }
    }

    /// As a route to compare with: thin, and with no arrows or costs.
    void paintAside(Qt::PenStyle style) const {
        if (isDense()) {
            paintCells();
        } else {
            paintLine(0.1, style);
            paintJumps();
        }
    }

    void paintJumps() const {
        constexpr int mostJumps = 200;
        int jumps = 0;
        const double width = std::max(2.0, surface_.cellSize * 0.08);
        surface_.painter.setRenderHint(QPainter::Antialiasing);
        for (const auto [first, last] : stretches_) {
            for (std::size_t step = first + 1; step <= last; ++step) {
                if (!route_.isJump(step) || ++jumps > mostJumps)
                    continue;
                const QPainterPath arc = arcBetween(surface_, route_.at(step - 1), route_.at(step));
                surface_.painter.strokePath(arc, QPen(surface_.theme.casing, width + 2));
                surface_.painter.strokePath(arc, QPen(colour_, width, Qt::DashLine, Qt::FlatCap));
                paintArrow(arc.pointAtPercent(0.5), QLineF::fromPolar(1, arc.angleAtPercent(0.5)).p2());
            }
        }
    }

    void paintArrows() const {
        const auto spacing = static_cast<std::size_t>(std::ceil(60 / surface_.cellSize));
        constexpr int mostArrows = 400;
        int arrows = 0;
        surface_.painter.setRenderHint(QPainter::Antialiasing);
        forEachVisibleStep([&](std::size_t step) {
            const bool isDue = step % spacing == spacing / 2 || route_.timeline().steps().size() == 2;
            if (!isDue || route_.isJump(step) ||
                (++arrows > mostArrows && surface_.medium == Surface::Medium::Screen))
                return;
            paintArrow((pointAt(step - 1) + pointAt(step)) / 2 + laneShift(step),
                       pointOf(route_.at(step) - route_.at(step - 1)));
        });
    }

    /// Figures go on top of the line, with what each step costs.
    void paintCosts(const Picture& picture) const {
        const auto& steps = route_.timeline().steps();
        forEachVisibleStep([&](std::size_t step) {
            const Position at = route_.at(step);
            const Score cost = steps[step].hero.score - steps[step - 1].hero.score;
            if (isLeftToRouteLayer(surface_, picture, at) &&
                picture.map->cells[at] != picture.map->legend.floor()) {
                if (const Look figure = picture.lookOf(picture.map->cells[at]).figureAlone();
                    !figure.isBlank())
                    stampPieceOnRoute(surface_, at, figure);
            }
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

    /// A route that doubles back keeps to the right, and further out each time, so that every pass shows.
    [[nodiscard]] QPointF laneShift(std::size_t step) const {
        if (!route_.doublesBack())
            return {};
        const Position move = route_.at(step) - route_.at(step - 1);
        return QPointF(-move.row, move.column) * surface_.cellSize *
               (0.12 + 0.15 * std::min(route_.laneOf(step), 2));
    }

    /// `heading` is of length 1.
    void paintArrow(QPointF centre, QPointF heading) const {
        const QPointF ahead =
            heading * std::max(4.5, surface_.cellSize * (route_.doublesBack() ? 0.14 : 0.21));
        const QPointF aside(-ahead.y(), ahead.x());
        const QPointF base = centre - ahead * 0.6;
        // On a thin line, an outline would look like a gap.
        surface_.painter.setPen(QPen(surface_.theme.casing, std::max(1.0, surface_.cellSize * 0.03),
                                     surface_.showsDetail() ? Qt::SolidLine : Qt::NoPen));
        surface_.painter.setBrush(colour_);
        surface_.painter.drawPolygon(QPolygonF{base + ahead * 1.5, base + aside, base - aside});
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
                if (!nearby.contains(pointOf(route_.at(step))) || route_.isJump(step)) {
                    heading.reset();
                    continue;
                }
                const QPointF shift = laneShift(step);
                if (!heading)
                    lines.push_back({pointAt(step - 1) + shift});
                else if (heading == move && shift == laneShift(step - 1))
                    lines.back().removeLast();
                else if (heading == move || *heading + move == Position{})
                    lines.back() << pointAt(step - 1) + shift;
                else
                    lines.back().last() += shift;
                heading = move;
                lines.back() << pointAt(step) + shift;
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

QPainterPath arcBetween(const Surface& surface, Position from, Position to) {
    const QPointF begin = surface.centreOf(pointOf(from));
    const QPointF end = surface.centreOf(pointOf(to));
    // It bows the same way whichever end it starts from, so that a jump lies on its portals' link.
    const QPointF along = from < to ? end - begin : begin - end;
    const QPointF control = (begin + end) / 2 + QPointF(along.y(), -along.x()) * 0.16;
    const auto rimOf = [&](QPointF centre) {
        QLineF outwards(centre, control);
        outwards.setLength(surface.cellSize * 0.4);
        return outwards.p2();
    };
    QPainterPath arc(rimOf(begin));
    arc.quadTo(control, rimOf(end));
    return arc;
}

void paintRoutes(const Surface& surface, const Picture& picture) {
    if (picture.pinned)
        RoutePainter(surface, *picture.pinned, surface.theme.pinned, -0.27).paintAside(Qt::DashLine);
    surface.painter.setOpacity(picture.routeIsStale ? staleOpacity : 1);
    if (picture.route) {
        const RoutePainter route(surface, *picture.route, surface.theme.route, 0);
        if (route.isDense()) {
            route.paintCells();
        } else {
            route.paintLine(picture.route->doublesBack() ? 0.09 : 0.15, Qt::SolidLine);
            route.paintJumps();
            route.paintArrows();
            route.paintCosts(picture);
        }
    }
    if (picture.rival)
        RoutePainter(surface, *picture.rival, surface.theme.rival, picture.route ? 0.27 : 0)
            .paintAside(Qt::DotLine);
}

} // namespace dunzou::ui
